/* Inflating one gzip member, by whichever library. */
#ifndef ONETWO_BASE_INFLATER_H
#define ONETWO_BASE_INFLATER_H

#include <stdint.h>

/* Bytes still to be read and room still to be filled. */
struct inflate_flow {
	uint8_t *in, *out;
	uint32_t in_size, out_size;
};

enum inflate_result { INFLATE_MORE, INFLATE_END, INFLATE_CORRUPT };

struct inflater {
	const char *name;
	void *(*open)(void);
	/* Goes on until the input is used, the output is full or the member ends. */
	enum inflate_result (*run)(void *state, struct inflate_flow *flow);
	void (*close)(void *state);
};

/* Those compiled in, the fastest first; zlib is always there. Ends with a NULL name. */
extern const struct inflater inflaters[];

#endif
