#include "report/kept_pages.h"

#include <string.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/span.h"
#include "report/page/match_page.h"

enum { LARGEST_FILE = 1 << 26 };

void kept_pages_read(const struct folder *folder, struct kept_pages *pages)
{
	char *path = memory_format("%s/%s", folder->path, KEPT_PAGES_FILE);

	if (!folder_is_complete(folder) ||
		!file_read(path, LARGEST_FILE, &pages->earlier, &(struct error){ "" }))
		pages->earlier.size = 0;
	free(path);
}

void kept_pages_free(struct kept_pages *pages)
{
	ARRAY_EACH (name, &pages->names)
		free(*name);
	free(pages->names.items);
	free(pages->of_matches.items);
	free(pages->earlier.text);
	free(pages->keys.text);
}

uint64_t kept_pages_key(const struct walk *walk, uint64_t recipe)
{
	const struct import *import = &walk->database->import;
	int place = index_find(&import->index, import_name(import, walk->match));
	const char *objection = import_objection(import, walk->match);

	if (place < 0)
		return 0;
	char *name = match_page_name(&walk->matches, walk->match);

	digest_word(index_record(&import->index, place)[RECORD_CHECKSUM], &recipe);
	digest_text(objection ? objection : "", &recipe);
	digest_text(name, &recipe);
	free(name);
	return recipe;
}

bool kept_pages_have(const struct kept_pages *pages, uint64_t key)
{
	return key && pages->earlier.size &&
		bsearch(&key, pages->earlier.text, pages->earlier.size / sizeof key, sizeof key,
			digest_compare);
}

void kept_pages_add(const char *name, uint64_t key, bool stays, struct kept_pages *pages)
{
	buffer_append(&pages->keys, (const char *)&key, sizeof key);
	if (stays)
		ARRAY_PUSH(&pages->names, memory_format("%s", name));
}

bool kept_pages_write(struct kept_pages *pages, const char *folder, struct error *err)
{
	char *path = memory_format("%s/%s", folder, KEPT_PAGES_FILE);

	if (pages->keys.size)
		qsort(pages->keys.text, pages->keys.size / sizeof(uint64_t), sizeof(uint64_t),
			digest_compare);
	if (pages->names.count)
		qsort(pages->names.items, (size_t)pages->names.count, sizeof(char *),
			array_compare_texts);
	bool fine = file_make_parents(path, err) &&
		file_write(path, pages->keys.text, pages->keys.size, err);

	free(path);
	return fine;
}

/* How much of a path below report/ or plots/ is the name of its page; 0 if it has none. */
static size_t name_size(struct span path)
{
	static const char *const ENDINGS[] = { ".html", ".rows.js", ".lists.js" };

	if (strchr(path.text, '/'))
		return strcspn(path.text, "/");
	for (int i = 0; i < COUNT_OF(ENDINGS); i++)
		if (span_ends(path, ENDINGS[i]))
			return path.size - strlen(ENDINGS[i]);
	return 0;
}

bool kept_pages_own(const struct kept_pages *pages, const char *file)
{
	const char *start = strchr(file, '/');

	if (!start || !pages->names.count)
		return false;
	start++;
	char *name = memory_format("%.*s", (int)name_size(span_of(start)), start);
	bool found = bsearch(&name, pages->names.items, (size_t)pages->names.count, sizeof name,
		array_compare_texts);

	free(name);
	return found;
}
