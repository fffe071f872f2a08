#include "report/page/cue.h"

#include <ctype.h>
#include <string.h>

static const char *const SKETCHES[] = { [SKETCH_VIEW] = "view",
	[SKETCH_RUN] = "run",
	[SKETCH_DEPTH] = "depth",
	[SKETCH_ACROSS] = "across",
	[SKETCH_LINE] = "line",
	[SKETCH_OFFSIDE] = "offside",
	[SKETCH_RIVAL] = "rival",
	[SKETCH_MARKING] = "marking",
	[SKETCH_BALL] = "ball",
	[SKETCH_COVER] = "cover",
	[SKETCH_KICK] = "kick" };

static void write_name(const char *key, struct buffer *out)
{
	buffer_puts(out, "&");
	buffer_puts(out, key);
	buffer_puts(out, "=");
}

void cue_write_key(const char *key, const char *text, struct buffer *out)
{
	write_name(key, out);
	for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
		if (isalnum(*byte) || strchr(" -_.,:()~", *byte))
			*buffer_extend(out, 1) = (char)(*byte == ' ' ? '+' : *byte);
		else
			buffer_printf(out, "%%%02X", *byte);
}

void cue_write_number(const char *key, int number, struct buffer *out)
{
	if (number <= 0)
		return;
	write_name(key, out);
	buffer_number(out, number, 0);
}

static bool is_word(const char *text)
{
	return text && *text && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz_")];
}

void cue_write_address(const struct cue *cue, struct buffer *out)
{
	buffer_printf(out, "moment=%s-%d-%s", is_word(cue->kind) ? cue->kind : "any",
		cue->frame > 0 ? cue->frame : 0, side_name(cue->side));
	cue_write_number("from", cue->first_frame, out);
	cue_write_number("until", cue->last_frame > cue->frame ? cue->last_frame : 0, out);
	cue_write_number("mark", cue->unum, out);
	cue_write_number("mate", cue->mate, out);
	cue_write_number("rival", cue->rival, out);
	if (vec_is_finite(cue->from) && vec_is_finite(cue->to) &&
		vec_distance(cue->from, cue->to) > 0)
		buffer_printf(out, "&arrow=%.1f,%.1f,%.1f,%.1f", cue->from.x, cue->from.y,
			cue->to.x, cue->to.y);
	if (cue->sketch)
		cue_write_key("draw", SKETCHES[cue->sketch], out);
	if (cue->caption && *cue->caption)
		cue_write_key("say", cue->caption, out);
}
