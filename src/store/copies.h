/* Which of the logs and stored matches at hand are one game, and which copy of it stays. */
#ifndef ONETWO_STORE_COPIES_H
#define ONETWO_STORE_COPIES_H

#include "store/identity.h"

/* Where a copy comes from. For a name that two games want, the earlier of these has it. */
enum standing {
	STANDING_HELD,    /* the folder that is written, which keeps its matches */
	STANDING_MERGED,  /* another folder */
	STANDING_FRESH,   /* a log */
	STANDING_LEAVING, /* the folder that is written, if it does not keep them */
};

struct copy {
	char *name;
	enum standing standing;
	struct stored_run *run; /* NULL for a log */
	uint64_t key;           /* of a log's entry */
	bool is_in_place;       /* as that entry's */
	char *origin;           /* the path of the log or its archive; NULL if unknown */
	char *place;            /* the log's absolute path, through any archive; NULL if unknown */
	int order;              /* the last tie-break */

	/* From its row of matches.csv. */
	char *message;
	struct identity identity;
	uint64_t outline; /* a digest of its length and score */
	int last_cycle;
	bool has_failed;
	bool is_provisional; /* it is what the server had written of a game that was still running
			      */

	/* What copies_settle finds. */
	int game;            /* the copies of one game share it */
	struct copy *better; /* the copy that stays in its place; NULL if none does */
	struct copy *rival;  /* another game that has its name */
	struct copy *twin;   /* from one that stays, a chain of those whose place it takes */
	bool has_given_way;  /* it is provisional, and another game has taken its name */
	bool has_held_name;  /* the folder knows the game by it */
	bool is_kept;        /* its rows stay where they lie; see splice.h */
	bool has_kicks;
	int second_kick;       /* its cycle; INT_MAX if there is none */
	ARRAY(uint64_t) kicks; /* a digest of each, in order */
};

/* Fill in the name and the facts of a zeroed copy. */
void copy_describe(const struct rows *matches, int row, struct copy *copy);
void copy_free(struct copy *copy);

static inline bool copy_stays(const struct copy *copy)
{
	return !copy->better && !copy->rival && !copy->has_given_way &&
		copy->standing != STANDING_LEAVING;
}

/* Whether it is a stored match that another release than this analysed. */
bool copy_is_from_other_release(const struct copy *copy, const char *version);

/* Replace `rows` with a copy's, in at least this release's columns. */
typedef bool copy_reader(void *context, const struct copy *copy, const char *table,
	struct rows *rows, struct error *err);

/* Set each one's `better` and `rival`, and sort them by name. Those that stay differ in name. */
bool copies_settle(
	struct copy **copies, int count, copy_reader *read, void *context, struct error *err);

#endif
