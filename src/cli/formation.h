/* The subcommands of `onetwo formation` that have a file of their own. */
#ifndef ONETWO_CLI_FORMATION_H
#define ONETWO_CLI_FORMATION_H

int formation_learn_main(int argc, char **argv);

#endif
