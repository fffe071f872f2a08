# shellcheck shell=bash
# Bash completion for onetwo. Commands and options come from its --help.

_onetwo() {
	local word=${COMP_WORDS[COMP_CWORD]} command=("$1") help words='' i
	help=$("$1" --help 2>/dev/null)
	for ((i = 1; i < COMP_CWORD; i++)); do
		[[ $help == *$'\nCommands:\n'* ]] || break
		command+=("${COMP_WORDS[i]}")
		help=$("${command[@]}" --help 2>/dev/null)
	done
	case ${COMP_WORDS[COMP_CWORD - 1]} in
	--rule) words='search classic' ;;
	--predictor) words='calibrated kinematic classic' ;;
	--assign) words='hungarian nearest priority' ;;
	--plot-format) words='svg png' ;;
	--match-plots) words='auto all none' ;;
	*)
		if [[ $word == -* ]]; then
			words="$(sed -En 's/^  (-., |    )(--[a-z-]+).*/\2/p' <<<"$help")"
		else
			words=$(sed -n '/^Commands:$/,/^$/s/^  \([a-z]*\) .*/\1/p' <<<"$help")
		fi
		;;
	esac
	mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word" || true)
}

complete -o default -F _onetwo onetwo
