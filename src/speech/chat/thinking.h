/* Telling a model's answer from the thoughts that some put before it. */
#pragma once

/* The end of `reply` that is its answer; empty if it has none. */
const char *after_thinking(const char *reply);
