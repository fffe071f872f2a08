/* A gzip stream through each inflater: what two of them accept whole must be the same. */
#include "base/stream.h"
#include "fuzz/fuzz.h"

enum { MOST_BYTES = 1 << 20 };

static bool read_lines(const struct inflater *inflater, struct span bytes, struct buffer *lines)
{
	FILE *file = logs_open(bytes);
	struct stream stream;

	stream_open_with(inflater, file, MOST_BYTES, &stream);
	buffer_puts(lines, "");
	for (struct span line; stream_line(&stream, &line);)
		buffer_append(lines, line.text, line.size + 1);
	stream_close(&stream);
	fclose(file);
	return !stream.problem.text[0];
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct span bytes = { (const char *)data, size };
	struct buffer first = { 0 };
	bool first_is_whole = read_lines(&inflaters[0], bytes, &first);

	for (const struct inflater *inflater = &inflaters[1]; inflater->name; inflater++) {
		struct buffer other = { 0 };

		if (read_lines(inflater, bytes, &other) && first_is_whole)
			fuzz_demand(other.size == first.size &&
					memcmp(other.text, first.text, first.size) == 0,
				"the inflaters agree");
		free(other.text);
	}
	free(first.text);
	return 0;
}
