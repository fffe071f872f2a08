#include "tactics/shape.h"

void shape_find(const struct replay *replay, const struct events *events,
	const struct onetwos *onetwos, const struct threat *threat, enum assign_method method,
	struct shape *shape)
{
	(void)replay, (void)events, (void)onetwos, (void)threat;
	*shape = (struct shape){ .method = method };
}

void shape_free(struct shape *shape)
{
	(void)shape;
}
