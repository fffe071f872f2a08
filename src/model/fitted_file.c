/* The program's side of the model file. The library has neither checksums nor a need to write. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

#include "base/file.h"
#include "model/fitted.h"
#include "model/part.h"

enum { DECIMALS = 5 };

uint32_t fitted_fold_crc(uint32_t checksum, const char *word, int length)
{
	return (uint32_t)crc32(checksum, (const Bytef *)word, (uInt)length);
}

struct fitted_id fitted_id(const struct fitted *fitted)
{
	struct fitted_id id;

	snprintf(id.text, sizeof id.text, "%08" PRIx32, fitted->checksum);
	return id;
}

bool fitted_load(const char *path, struct fitted *fitted, struct error *err)
{
	struct buffer file = { 0 };

	buffer_puts(&file, "");
	bool loaded = (!path || file_read(path, FITTED_LARGEST_FILE, &file, err)) &&
		fitted_parse(path, file.text, fitted_fold_crc, fitted, err);

	free(file.text);
	return loaded;
}

static void write_terms(const struct part *part, const struct fitted *fitted, struct buffer *out)
{
	buffer_printf(out, "linear %s %d\n", part->name, part_cue_count(part));
	for (int cue = 0; cue < part_cue_count(part); cue++) {
		buffer_printf(out, "%s ", part->cues[cue]);
		buffer_number(out, part_terms(part, fitted)[cue], DECIMALS);
		buffer_puts(out, "\n");
	}
}

static void write_layer(const struct part *part, const struct fitted *fitted, int copy, int layer,
	struct buffer *out)
{
	struct network_shape shape = part_shape(part, fitted);

	for (int row = 0; row <= shape.widths[layer]; row++) {
		const float *weights = part_row(part, fitted, copy, layer, row);

		buffer_puts(out, row == 0 ? "bias" : layer == 0 ? part->cues[row - 1] : "");
		for (int unit = 0; unit < shape.widths[layer + 1]; unit++) {
			buffer_puts(out, " ");
			buffer_number(out, weights[unit], DECIMALS);
		}
		buffer_puts(out, "\n");
	}
}

static void write_network(const struct part *part, const struct fitted *fitted, struct buffer *out)
{
	buffer_printf(out, "network %s", part->name);
	for (int layer = 0; layer <= NETWORK_LAYERS; layer++)
		buffer_printf(out, " %d", part_shape(part, fitted).widths[layer]);
	buffer_printf(out, " copies %d\n", part->copies);
	for (int copy = 0; copy < part->copies; copy++)
		for (int layer = 0; layer < NETWORK_LAYERS; layer++)
			write_layer(part, fitted, copy, layer, out);
}

void fitted_write(const struct fitted *fitted, struct buffer *out)
{
	buffer_printf(out, "%s %d\n", FITTED_MAGIC, FITTED_FORMAT);
	for (int index = 0; part_at(index); index++) {
		buffer_puts(out, "\n");
		(part_at(index)->copies ? write_network : write_terms)(part_at(index), fitted, out);
	}
	buffer_puts(out, "\nend\n");
}
