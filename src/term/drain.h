/* On the way out, replies and key releases still on their way would land in the shell. */
#pragma once

#include "term/decoder.h"
#include "term/output_queue.h"

/* Sends one last query and reads up to its answer, which comes after them all. */
void drain_replies(OutputQueue *output, Decoder *decoder);
