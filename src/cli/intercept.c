#include "cli/commands.h"
#include "cli/message.h"
#include "cli/options.h"

int intercept_main(int argc, char **argv)
{
	(void)argc;
	message_say("%s is not built yet", argv[0]);
	return EXIT_CANNOT_RUN;
}
