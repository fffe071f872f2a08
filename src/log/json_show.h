/* The parts of a JSON frame. A value that cannot be what it stands for is a JSON problem. */
#ifndef ONETWO_LOG_JSON_SHOW_H
#define ONETWO_LOG_JSON_SHOW_H

#include "base/json.h"
#include "log/recorder.h"

enum side json_show_side(struct json *json);

void json_show_ball(struct json *json, struct frame *frame);
/* Into the recorder's open frame. Returns a bit for each player listed. */
uint32_t json_show_players(struct json *json, const struct recorder *recorder);

#endif
