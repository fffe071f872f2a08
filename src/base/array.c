#include "base/array.h"

#include "base/memory.h"

void *array_grow(void *items, int count, int *capacity, size_t item_size)
{
	*capacity = count + count / 2 + 16;
	return memory_resize(items, (size_t)*capacity, item_size);
}
