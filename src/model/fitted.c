#include "model/fitted.h"

#include "base/embedded.h"
#include "model/old_formats.h"

static const char BUILT_IN[] = "src/model/builtin.model";

/* From this format on, a file is a list of named parts. Format 4 only has more of them. */
enum { FIRST_OF_PARTS = 3 };

static bool read_part(struct reader *reader)
{
	struct span kind = reader_peek(reader);
	bool is_network = span_is(kind, "network");
	struct heading heading = { 0 };

	if (!is_network && !span_is(kind, "linear"))
		return reader_refuse(reader, "linear, network or end");
	if (!reader_expect(reader, kind) || !reader_name(reader, &heading.name))
		return false;
	for (int layer = 0; layer <= (is_network ? NETWORK_LAYERS : 0); layer++)
		if (!reader_count(reader, &heading.shape.widths[layer]))
			return false;
	return (!is_network ||
		       (reader_expect(reader, span_of("copies")) &&
			       reader_count(reader, &heading.copies))) &&
		reader_part(reader, &heading);
}

static bool parse(struct reader reader)
{
	int format;

	reader.fitted->checksum = 0;
	reader.fitted->unused[0] = '\0';
	if (!reader_expect(&reader, span_of(FITTED_MAGIC)) || !reader_count(&reader, &format))
		return false;
	if (format > FITTED_FORMAT)
		return error_set(reader.err,
			"%s: model format %d needs a newer onetwo; this one reads format %d",
			reader.path, format, FITTED_FORMAT);
	if (format < FIRST_OF_PARTS && !old_formats_read(&reader, format))
		return false;
	while (format >= FIRST_OF_PARTS && !span_is(reader_peek(&reader), "end"))
		if (!read_part(&reader))
			return false;
	return reader_expect(&reader, span_of("end"));
}

void fitted_clear(struct fitted *fitted)
{
	*fitted = (struct fitted){ 0 };
	for (int index = 0; part_at(index); index++)
		part_clear(part_at(index), part_at(index)->largest, fitted);
}

bool fitted_parse(const char *path, const char *text, fitted_fold *fold, struct fitted *fitted,
	struct error *err)
{
	fitted_clear(fitted);
	return parse((struct reader){
		       BUILT_IN, embedded_find(BUILT_IN)->text, 1, fold, fitted, err }) &&
		(!path || parse((struct reader){ path, text, 1, fold, fitted, err }));
}
