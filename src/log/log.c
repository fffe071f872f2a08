#include "log/log.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

static double number(char **at)
{
	char *p = *at + strcspn(*at, "-0123456789");
	double sign = *p == '-' ? (p++, -1) : 1, value = 0, scale = 1;

	for (; *p >= '0' && *p <= '9'; p++)
		value = value * 10 + (*p - '0');
	if (*p == '.')
		for (p++; *p >= '0' && *p <= '9'; p++, scale *= 10)
			value = value * 10 + (*p - '0');
	if (*p == 'e')
		scale /= pow(10, (double)strtol(p + 1, &p, 10));
	*at = p;
	return sign * value / scale;
}

static struct vec pair(char **at)
{
	double x = number(at);

	return (struct vec){ x, number(at) };
}

static bool read_show(char *at, struct frame *frame)
{
	int cycle = (int)number(&at);

	frame->stopped = cycle == frame->cycle ? frame->stopped + 1 : 0;
	frame->cycle = cycle;
	frame->ball = pair(&at);
	frame->ball_vel = pair(&at);
	for (struct player *p = frame->players; p < frame->players + MATCH_PLAYERS; p++) {
		if (!(at = strstr(at, "((")))
			return false;
		number(&at);
		p->type = (uint8_t)((int)number(&at) % PHYSICS_TYPES);
		p->state = (uint32_t)strtoul(at, &at, 16);
		p->pos = pair(&at);
		p->vel = pair(&at);
		p->body = (float)number(&at);
		p->neck = (float)number(&at);
		if (!(at = strchr(at, 'v')))
			return false;
		p->view_width = (float)number(&at);
		if (!(at = strchr(at, 's')))
			return false;
		p->stamina = (float)number(&at);
		p->effort = (float)number(&at);
		p->recovery = (float)number(&at);
		p->capacity = *at == ' ' ? (float)number(&at) : -1;
		if (!(at = strchr(at, 'c')))
			return false;
		uint16_t counts[10];
		for (int i = 0; i < 10; i++)
			counts[i] = (uint16_t)number(&at);
		p->kicks = counts[0];
		p->says = counts[7];
		p->tackles = counts[8];
		p->points = counts[9];
	}
	return true;
}

static void read_parameters(char *at, struct physics *physics, struct player_type *type)
{
	while ((at = strchr(at + 1, '('))) {
		size_t length = strcspn(at + 1, " ");
		double value = strtod(at + 1 + length, NULL);

		if (type)
			physics_set_type(type, at + 1, length, value);
		else
			physics_set(physics, at + 1, length, value);
	}
}

bool log_read(const char *rcg_path, const char *rcl_path, struct match *match)
{
	static const char *const FORMATS[] = { "v4", "v5", "v6" };
	gzFile file = gzopen(rcg_path, "rb");
	struct frame frame = { 0 };
	char line[16384], word[64];
	int id;

	(void)rcl_path;
	match_init(match);
	match->has_parameters = match->has_velocities = match->has_counters = true;
	if (file && gzgets(file, line, sizeof line) && sscanf(line, "ULG%d", &id) == 1 && id >= 4 &&
		id <= 6)
		match->format = FORMATS[id - 4];
	while (match->format && gzgets(file, line, sizeof line)) {
		struct team *teams = match->teams;

		if (strncmp(line, "(show ", 6) == 0) {
			if (read_show(line, &frame))
				ARRAY_PUSH(&match->frames, frame);
		} else if (sscanf(line, "(playmode %*d %63[^)]", word) == 1)
			frame.mode = mode_from_name(word, strlen(word));
		else if (sscanf(line, "(team %*d %63s %63s %d %d", teams[0].name, teams[1].name,
				 &frame.goals[0], &frame.goals[1]) == 4) {
			teams[0].goals = frame.goals[0];
			teams[1].goals = frame.goals[1];
		} else if (strncmp(line, "(server_param", 13) == 0)
			read_parameters(line, &match->physics, NULL);
		else if (sscanf(line, "(player_type (id %d", &id) == 1 && id >= 0 &&
			id < PHYSICS_TYPES)
			read_parameters(line, &match->physics, &match->physics.types[id]);
	}
	gzclose(file);
	if (match->frames.count > 0)
		return true;
	match->status = MATCH_FAILED;
	return error_set(&match->message, "%s: no text frames", rcg_path);
}
