#include "log/rcl.h"

#include <stdio.h>

#include "base/memory.h"
#include "log/arrivals.h"
#include "log/request_quick.h"

/* Fewer kicks than this in the frames prove nothing about an .rcl. */
enum { LEAST_KICKS_TO_JUDGE = 4 };

/* A step takes about 2,000 bytes, also while the teams wait for a kick-off. */
enum { SPARE_BYTES = 128 << 20, BYTES_PER_FRAME = 8 << 10 };

struct reading {
	struct match *match;
	struct alignment alignment;
	struct arrivals arrivals;
	ARRAY(struct stamp) stamps; /* of the match's commands */
	struct request_patterns patterns;
	struct team_prefix {
		text_block letters; /* the name and an underscore */
		int size;           /* 0 if they do not fit */
	} prefixes[SIDES];
	long datagrams;
	long known_senders, unknown_senders;
};

long long rcl_most_bytes(const struct match *match)
{
	long long most = SPARE_BYTES + (long long)BYTES_PER_FRAME * match->frames.count;

	return match->frames.count > 0 && most < RCL_MOST_BYTES ? most : RCL_MOST_BYTES;
}

static struct team_prefix prefix_of(const struct team *team)
{
	char letters[sizeof team->name + 1] = "";
	int size = snprintf(letters, sizeof letters, "%s_", team->name);

	return (struct team_prefix){ block_load(letters),
		size > 1 && size <= (int)sizeof(text_block) ? size : 0 };
}

/* A short cut for "TEAM_7: ". NOBODY if the datagram does not start so. */
static int find_usual_sender(const struct reading *reading, struct span rest, struct span *text)
{
	text_block start = block_load(rest.text);
	unsigned sides = 0;

	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		const struct team_prefix *prefix = &reading->prefixes[side];

		sides |= (unsigned)((prefix->size > 0) &
				 block_is_zero(
					 (start ^ prefix->letters) & block_first(prefix->size)))
			<< side;
	}
	enum side side = (enum side)(sides >> 1);
	const char *at = rest.text + reading->prefixes[side].size;
	int is_long = (*at == '1') & ((at[1] | 1) == '1'), unum = is_long * 10 + at[is_long] - '0';

	at += 1 + is_long;
	if (!sides || unum < 1 + 9 * is_long || unum > 9 + 2 * is_long || at[0] != ':' ||
		at[1] != ' ')
		return NOBODY;
	*text = span_between(at + 2, span_end(rest));
	return player_index(side, unum);
}

/* NOBODY unless a player of the match sent it. */
static int find_sender(struct reading *reading, const struct datagram *datagram, struct span *text)
{
	int player = find_usual_sender(reading, datagram->rest, text);
	struct sender sender;

	if (player == NOBODY && datagram_open(datagram, reading->match, &sender, text) &&
		sender.role == SENDER_PLAYER) {
		reading->unknown_senders += sender.side == SIDE_NONE;
		player = sender.side == SIDE_NONE ? NOBODY : player_index(sender.side, sender.unum);
		if (*text->text == ' ')
			*text = span_between(text->text + 1, span_end(*text));
	}
	reading->known_senders += player != NOBODY;
	return player;
}

/* Says are many, and only the formats without velocities do not count them in their frames. */
static void hold_commands(struct reading *reading, const struct datagram *datagram)
{
	struct span text;
	struct request request;
	int player = find_sender(reading, datagram, &text);
	bool wants_says = !reading->match->has_velocities;

	if (player == NOBODY)
		return;
	struct request_outline outline = request_outline(text);

	arrivals_note(player, outline.legs, &reading->arrivals);
	if (reading->alignment.newest_frame == ALIGNMENT_NO_FRAME ||
		!(outline.may_matter || (wants_says && outline.may_say)))
		return;
	for (struct request_cursor cursor = { .at = text.text };
		request_next_that_matters(&reading->patterns, &cursor, span_end(text), &request);) {
		if (request.kind == COMMAND_SAY && !wants_says)
			continue;
		ARRAY_PUSH(&reading->match->commands,
			(struct command){ request.kind, reading->alignment.newest_frame, player,
				{ request.args[0], request.args[1], request.args[2] } });
		ARRAY_PUSH(&reading->stamps, datagram->stamp);
	}
}

/* The keepaway referee says IN_GAME at every step. */
static void hold_call(void *context, struct stamp stamp, struct span call)
{
	struct reading *reading = context;

	if (reading->match->frames.count > 0 && !span_starts(call, "IN_GAME") &&
		mode_from_name(call.text, call.size).kind == MODE_UNKNOWN)
		match_add_call(reading->match, alignment_shown(&reading->alignment, stamp), call);
}

static int compare_calls(const void *a, const void *b)
{
	const struct call *first = a, *second = b;

	return first->frame != second->frame ? first->frame - second->frame
					     : strcmp(first->text, second->text);
}

/* Only now is it known which stamp was the last before each frame. */
static void drop_unseen_commands(const struct reading *reading)
{
	struct match *match = reading->match;
	int *starts = MEMORY_NEW(int, match->frames.count + 1);
	struct command *sorted = MEMORY_NEW(struct command, match->commands.count);

	for (int i = 0; i < reading->stamps.count; i++) {
		struct command *command = &match->commands.items[i];

		if (stamp_equals(
			    reading->alignment.feeders[command->frame], reading->stamps.items[i]))
			starts[command->frame + 1]++;
		else
			command->frame = ALIGNMENT_NO_FRAME;
	}
	/* A counting sort, since one garbled stamp would break the order of the lines. */
	for (int frame = 0; frame < match->frames.count; frame++)
		starts[frame + 1] += starts[frame];
	ARRAY_EACH (command, &match->commands)
		if (command->frame != ALIGNMENT_NO_FRAME)
			sorted[starts[command->frame]++] = *command;
	free(match->commands.items);
	match->commands.items = sorted;
	match->commands.capacity = match->commands.count = starts[match->frames.count];
	free(starts);
}

struct kick_tally {
	int shown, ordered; /* in the frames that the .rcl reaches */
	int beyond;         /* shown after those */
};

static struct kick_tally tally_kicks(const struct match *match, int reach)
{
	struct kick_tally tally = { 0 };
	int next = 0;

	for (int i = 0; i < match->frames.count; i++) {
		const struct frame *frame = match_frame(match, i);
		uint32_t kickers = 0;

		for (; next < match->commands.count && match->commands.items[next].frame == i;
			next++)
			if (match->commands.items[next].kind == COMMAND_KICK)
				kickers |= 1U << match->commands.items[next].player;
		for (int player = 0; player < MATCH_PLAYERS && frame_is_play_on(frame); player++) {
			if (!(frame->players[player].state & STATE_KICK))
				continue;
			tally.beyond += i >= reach;
			tally.shown += i < reach;
			tally.ordered += (kickers >> player & 1) != 0;
		}
	}
	return tally;
}

/* Why the .rcl is of no use; else NULL. */
static const char *find_mismatch(const struct reading *reading, struct kick_tally kicks)
{
	if (reading->datagrams == 0)
		return "it holds no commands";
	if (reading->match->frames.count > 0 &&
		reading->unknown_senders * 4 > reading->known_senders)
		return "it is of another game, with other teams";
	if (kicks.shown >= LEAST_KICKS_TO_JUDGE && kicks.ordered * 2 < kicks.shown)
		return "it is of another game, with other kicks";
	return NULL;
}

static void judge(const struct reading *reading, const char *name, long line, const char *damage)
{
	struct match *match = reading->match;
	struct kick_tally kicks = tally_kicks(match, reading->alignment.reach);
	const char *mismatch = find_mismatch(reading, kicks);

	match->has_commands = !mismatch;
	if (!damage && !mismatch && kicks.beyond > 0)
		damage = "the file ends before the game does";
	if (damage && (!mismatch || reading->datagrams == 0))
		match_report(match, MATCH_PARTIAL, "%s: line %ld: %s", name, line, damage);
	else if (mismatch)
		match_report(match, MATCH_OK, "%s: left out: %s", name, mismatch);
	if (mismatch)
		match->commands.count = 0;
}

void rcl_read(struct stream *stream, const char *name, struct match *match)
{
	struct reading reading = { .match = match,
		.prefixes = { prefix_of(&match->teams[SIDE_LEFT]),
			prefix_of(&match->teams[SIDE_RIGHT]) } };
	struct datagram datagram;
	struct datagram_reader reader = {
		.stream = stream, .hear_referee = hold_call, .listener = &reading
	};
	int own_calls = match->calls.count;

	alignment_init(match, &reading.alignment);
	arrivals_init(match, &reading.arrivals);
	while (datagram_next(&reader, &datagram)) {
		reading.datagrams++;
		if (alignment_note(&reading.alignment, datagram.stamp))
			arrivals_move_to(&reading.alignment, datagram.stamp, &reading.arrivals);
		hold_commands(&reading, &datagram);
		if (match->commands.count > RCL_MOST_COMMANDS)
			stream_abandon(stream, "over the limit of 5 million commands");
	}
	drop_unseen_commands(&reading);
	arrivals_count(&reading.arrivals, match);
	if (stream->problem.text[0])
		judge(&reading, name, stream->line, stream->problem.text);
	else
		judge(&reading, name, stream->line,
			reader.ends_in_mid_line && reading.datagrams > 0
				? "the file ends in mid-line"
				: NULL);
	if (!match->has_commands)
		match->calls.count = own_calls;
	else if (match->calls.count > 0)
		qsort(match->calls.items, (size_t)match->calls.count, sizeof(struct call),
			compare_calls);
	free(reading.stamps.items);
	arrivals_free(&reading.arrivals);
	alignment_free(&reading.alignment);
}

static void note_stamps(FILE *file, struct alignment *alignment)
{
	struct stream stream;
	struct datagram_reader reader = { .stream = &stream };
	struct datagram datagram;

	rewind(file);
	stream_open(file, rcl_most_bytes(alignment->match), &stream);
	while (datagram_next(&reader, &datagram))
		alignment_note(alignment, datagram.stamp);
	stream_close(&stream);
}

void rcl_visit(FILE *file, const struct match *match,
	void (*visit)(void *context, const struct rcl_entry *entry), void *context)
{
	struct rcl_entry entry = { .stamp = { .cycle = -1 } };
	struct alignment alignment;
	struct stream stream;
	struct datagram_reader reader = { .stream = &stream };
	struct datagram datagram;
	struct span text;

	alignment_init(match, &alignment);
	note_stamps(file, &alignment);
	rewind(file);
	stream_open(file, rcl_most_bytes(match), &stream);
	while (datagram_next(&reader, &datagram)) {
		if (!datagram_open(&datagram, match, &entry.sender, &text))
			continue;
		if (!stamp_equals(datagram.stamp, entry.stamp))
			entry.frame = alignment_effect(&alignment, datagram.stamp);
		entry.stamp = datagram.stamp;
		entry.line = datagram.line;
		struct request_cursor cursor = { .at = text.text, .role = entry.sender.role };
		while (request_next(&cursor, &entry.request))
			visit(context, &entry);
	}
	stream_close(&stream);
	alignment_free(&alignment);
}
