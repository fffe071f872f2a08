#include "log/text_show.h"

#include "log/text_quick.h"
#include "log/tokens.h"

enum { MOST_COUNTERS = 16 };

static inline const char *read_vec(const char *at, struct vec *vec)
{
	return tokens_real(tokens_real(at, &vec->x), &vec->y);
}

static inline const char *read_float(const char *at, float *field)
{
	double value = 0;

	at = tokens_real(at, &value);
	*field = (float)value;
	return at;
}

static inline bool is_at(const char **at, char letter)
{
	*at = tokens_skip_spaces(*at);
	return **at == letter;
}

static const char *read_state(const char *at, uint32_t *state)
{
	if (is_at(&at, '0') && at[1] == 'x')
		at += 2;
	return tokens_or_lost(number_scan_hex(at, state));
}

static const char *read_stamina(const char *at, struct player *player)
{
	at = read_float(at, &player->stamina);
	at = read_float(at, &player->effort);
	at = read_float(at, &player->recovery);
	return is_at(&at, ')') ? at : read_float(at, &player->capacity);
}

static const char *read_counters(const char *at, struct player *player)
{
	int counts[MOST_COUNTERS] = { 0 };

	for (int i = 0; i < MOST_COUNTERS && *at == ' ' && !is_at(&at, ')'); i++)
		at = tokens_count(at, &counts[i]);
	player->kicks = (uint16_t)counts[COUNTER_KICK];
	player->steps = (uint16_t)((unsigned)counts[COUNTER_DASH] + (unsigned)counts[COUNTER_TURN] +
		(unsigned)counts[COUNTER_TURN_NECK]);
	player->says = (uint16_t)counts[COUNTER_SAY];
	player->tackles = (uint16_t)counts[COUNTER_TACKLE];
	player->points = (uint16_t)counts[COUNTER_POINTTO];
	return at;
}

/* A list that the model has no use for, such as focus and attention. */
static const char *skip_plain_list(const char *at)
{
	while (*at > ')' || *at == ' ')
		at++;
	return at;
}

/* `at` is after the list's opening bracket. */
static const char *read_player_list(const char *at, struct player *player)
{
	if (*at < 'a' || *at > 'z')
		return TOKENS_LOST;
	if (at[0] == 'v' && at[1] == ' ' && (at[2] == 'h' || at[2] == 'l'))
		at = read_float(at + 3, &player->view_width);
	else if (at[0] == 's' && at[1] == ' ')
		at = read_stamina(at + 1, player);
	else if (at[0] == 'c' && at[1] == ' ')
		at = read_counters(at + 1, player);
	else
		at = skip_plain_list(at);
	return tokens_letter(at, ')');
}

const char *text_show_player(const char *at, struct player *player)
{
	struct vec pointed_at;
	int type = 0;

	at = is_at(&at, '-') ? tokens_count(at + 1, &(int){ 0 }) : tokens_count(at, &type);
	player->type = recorder_type_id(type);
	at = read_state(at, &player->state);
	at = read_vec(at, &player->pos);
	at = read_vec(at, &player->vel);
	at = read_float(at, &player->body);
	at = read_float(at, &player->neck);
	if (!is_at(&at, '(') && *at != ')')
		at = read_vec(at, &pointed_at);
	while (is_at(&at, '('))
		at = read_player_list(at + 1, player);
	return tokens_letter(at, ')');
}

/* "((l 7)" */
static const char *read_identity(const char *at, int *index)
{
	int unum = 0;

	at = tokens_letter(tokens_letter(at, '('), '(');
	if (*at != 'l' && *at != 'r')
		return TOKENS_LOST;
	enum side side = *at == 'l' ? SIDE_LEFT : SIDE_RIGHT;

	at = tokens_letter(tokens_count(at + 1, &unum), ')');
	*index = player_index(side, unum);
	return unum >= 1 && unum <= TEAM_PLAYERS ? at : TOKENS_LOST;
}

const char *text_show_read(
	const char *at, const struct recorder *recorder, struct frame *frame, uint32_t *listed)
{
	for (const char *letter = "((b)"; *letter; letter++)
		at = tokens_letter(at, *letter);
	at = tokens_letter(read_vec(read_vec(at, &frame->ball), &frame->ball_vel), ')');
	while (is_at(&at, '(')) {
		int index = 0;

		at = read_identity(at, &index);
		if (at == TOKENS_LOST || *listed >> index & 1)
			return TOKENS_LOST;
		*listed |= 1U << index;
		struct player *player = recorder_open_player(recorder, index);
		const char *end = text_quick_player(at, player);

		at = end ? end : text_show_player(at, player);
	}
	return at;
}
