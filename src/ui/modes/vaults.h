/* The screens of Siege that lie under flickering runes: choosing a vault, and entering it. */
#pragma once

#include "ui/scene.h"

extern const Scene vault_select_scene, vault_entrance_scene;
