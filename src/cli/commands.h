/* Each command's entry point. argv[0] is its name; the result is an enum exit_status. */
#ifndef ONETWO_CLI_COMMANDS_H
#define ONETWO_CLI_COMMANDS_H

int analyze_main(int argc, char **argv);
int intercept_main(int argc, char **argv);
int fit_main(int argc, char **argv);
int rate_main(int argc, char **argv);
int explain_main(int argc, char **argv);
int clip_main(int argc, char **argv);
int compare_main(int argc, char **argv);
int ab_main(int argc, char **argv);
int team_main(int argc, char **argv);
int scout_main(int argc, char **argv);
int query_main(int argc, char **argv);
int play_main(int argc, char **argv);
int drill_main(int argc, char **argv);
int merge_main(int argc, char **argv);
int export_main(int argc, char **argv);
int export_commands_main(int argc, char **argv);
int formation_main(int argc, char **argv);

#endif
