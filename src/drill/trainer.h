/* The trainer of a server in synchronous mode, which takes a step only when he tells it to. */
#ifndef ONETWO_DRILL_TRAINER_H
#define ONETWO_DRILL_TRAINER_H

#include "base/buffer.h"
#include "game/match.h"
#include "server/server.h"

struct trainer {
	struct server server;
	struct link link;
	struct datagram_text heard; /* the last message */
	struct buffer header;       /* the parameters and player types, as the start of an .rcg */
	struct match live; /* the server's physics, its teams, and the frames it has shown */
	bool was_impatient;
	int misses_on_end; /* steps in which the server tired of waiting for an agent */
};

/* Start a server with these rules. Call trainer_close either way. */
bool trainer_open(const struct arguments *rules, enum network network, struct trainer *trainer,
	struct error *err);
void trainer_close(struct trainer *trainer);

/* Wait for a message that starts so, and leave it in `heard`. Fails on an (error ...). */
bool trainer_await(
	struct trainer *trainer, struct link *link, const char *start, struct error *err);

/* Send a trainer's commands, one on each line, and wait until they have taken effect. */
bool trainer_order(struct trainer *trainer, const char *commands, struct error *err);

/*
 * A step has three parts. The first comes before our players' commands are sent. The second
 * returns with the new frame added to `live`; if `gated`, no agent has heard of that frame yet, or
 * will until the third.
 */
bool trainer_prepare_step(struct trainer *trainer, bool gated, struct error *err);
bool trainer_take_step(struct trainer *trainer, struct error *err);
bool trainer_finish_step(struct trainer *trainer, struct error *err);

/* Whether, since the last call, it has tired of waiting for someone and gone on without him. */
bool trainer_was_impatient(struct trainer *trainer);

#endif
