#include "base/inflater.h"

#include <stdlib.h>
#include <zlib.h>

#include "base/memory.h"
#include "config.h"

#ifdef HAVE_ISAL
#include <isa-l/igzip_lib.h>

static void *open_isal(void)
{
	struct inflate_state *isal = MEMORY_NEW(struct inflate_state, 1);

	isal_inflate_init(isal);
	isal->crc_flag = ISAL_GZIP;
	return isal;
}

static enum inflate_result run_isal(void *state, struct inflate_flow *flow)
{
	struct inflate_state *isal = state;

	isal->next_in = flow->in;
	isal->avail_in = flow->in_size;
	isal->next_out = flow->out;
	isal->avail_out = flow->out_size;
	int result = isal_inflate(isal);
	*flow = (struct inflate_flow){ isal->next_in, isal->next_out, isal->avail_in,
		isal->avail_out };
	if (result != ISAL_DECOMP_OK)
		return INFLATE_CORRUPT;
	return isal->block_state == ISAL_BLOCK_FINISH ? INFLATE_END : INFLATE_MORE;
}
#endif

enum { ZLIB_GZIP_WRAPPER = 16 };

static void *allocate_for_zlib(void *unused, unsigned count, unsigned size)
{
	(void)unused;
	return memory_zeroed(count, size);
}

static void *open_zlib(void)
{
	z_stream *zlib = MEMORY_NEW(z_stream, 1);

	zlib->zalloc = allocate_for_zlib;
	inflateInit2(zlib, MAX_WBITS + ZLIB_GZIP_WRAPPER);
	return zlib;
}

static enum inflate_result run_zlib(void *state, struct inflate_flow *flow)
{
	z_stream *zlib = state;

	zlib->next_in = flow->in;
	zlib->avail_in = flow->in_size;
	zlib->next_out = flow->out;
	zlib->avail_out = flow->out_size;
	int result = inflate(zlib, Z_NO_FLUSH);
	*flow = (struct inflate_flow){ zlib->next_in, zlib->next_out, zlib->avail_in,
		zlib->avail_out };
	if (result == Z_STREAM_END)
		return INFLATE_END;
	return result == Z_OK || result == Z_BUF_ERROR ? INFLATE_MORE : INFLATE_CORRUPT;
}

static void close_zlib(void *state)
{
	inflateEnd(state);
	free(state);
}

const struct inflater inflaters[] = {
#ifdef HAVE_ISAL
	{ "ISA-L", open_isal, run_isal, free },
#endif
	{ "zlib", open_zlib, run_zlib, close_zlib },
	{ 0 },
};
