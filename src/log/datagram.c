#include "log/datagram.h"

#include "base/number.h"
#include "base/utf8.h"

/* Returns the start of the line's body, or NULL. */
static const char *parse_stamp(const char *at, struct stamp *stamp)
{
	stamp->stopped = STAMP_UNCOUNTED;
	at = number_scan_count(at, &stamp->cycle);
	if (at && *at == ',')
		at = number_scan_count(at + 1, &stamp->stopped);
	if (!at || (*at != '\t' && *at != ' '))
		return NULL;
	while (*at == '\t' || *at == ' ')
		at++;
	return at;
}

bool datagram_parse(struct span line, struct datagram *datagram)
{
	static const char RECEIVED[] = "Recv ";
	const char *body = parse_stamp(line.text, &datagram->stamp);

	if (!body || !span_starts(span_between(body, span_end(line)), RECEIVED))
		return false;
	datagram->rest = span_between(body + strlen(RECEIVED), span_end(line));
	return true;
}

bool datagram_starts_log(struct span head)
{
	struct stamp stamp;
	const char *body = parse_stamp(head.text, &stamp);

	return body && (*body == '(' || span_find(head, "Recv "));
}

static enum side side_named(struct span name, const struct match *match)
{
	char mended[sizeof match->teams[0].name];

	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		if (span_is(name, match->teams[side].name))
			return side;
	utf8_copy(name, mended, sizeof mended);
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		if (strcmp(mended, match->teams[side].name) == 0)
			return side;
	return SIDE_NONE;
}

bool datagram_open(const struct datagram *datagram, const struct match *match,
	struct sender *sender, struct span *text)
{
	const char *colon = strchr(datagram->rest.text, ':');

	if (!colon)
		return false;
	struct span name = span_between(datagram->rest.text, colon);
	const char *joint = memrchr(name.text, '_', name.size);

	*text = span_between(colon + 1, span_end(datagram->rest));
	*sender = (struct sender){ .role = SENDER_TRAINER, .side = SIDE_NONE };
	if (!joint || joint == name.text)
		return span_is(name, "Coach");
	sender->team = span_between(name.text, joint);
	sender->side = side_named(sender->team, match);
	sender->role = span_ends(name, "_Coach") ? SENDER_COACH : SENDER_PLAYER;
	return sender->role == SENDER_COACH ||
		(number_scan_count(joint + 1, &sender->unum) == colon && sender->unum >= 1 &&
			sender->unum <= TEAM_PLAYERS);
}
