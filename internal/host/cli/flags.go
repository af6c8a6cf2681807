package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
)

const helpWidth = 100

// flagGroup is flags that the help lists under one heading.
type flagGroup struct {
	*pflag.FlagSet
}

func newGroup(title string) flagGroup {
	set := pflag.NewFlagSet(title, pflag.ContinueOnError)
	set.SortFlags = false
	return flagGroup{set}
}

// placeholder is a text flag whose value the help calls by a name of its own.
type placeholder struct {
	text *string
	name string
}

func (p placeholder) String() string        { return *p.text }
func (p placeholder) Type() string          { return p.name }
func (p placeholder) Set(text string) error { *p.text = text; return nil }

// text adds a flag whose default is what target holds.
func (g flagGroup) text(target *string, name, valueName, helpKey string, helpArgs ...any) *pflag.Flag {
	return g.VarPF(placeholder{target, valueName}, name, "", words.T(helpKey, helpArgs...))
}

func (g flagGroup) toggle(target *bool, name, helpKey string) {
	g.BoolVar(target, name, false, words.T(helpKey))
}

// withFlags gives a command its flags, and a help that lists them group by group.
func withFlags(cmd *cobra.Command, groups ...flagGroup) *cobra.Command {
	for _, group := range groups {
		cmd.Flags().AddFlagSet(group.FlagSet)
	}
	cmd.DisableFlagsInUseLine = true
	cmd.SetUsageFunc(func(cmd *cobra.Command) error {
		usage := words.T("cli.usage", cmd.UseLine(), cmd.Example)
		for _, group := range groups {
			usage += "\n" + group.Name() + ":\n" + group.FlagUsagesWrapped(helpWidth)
		}
		_, err := fmt.Fprint(cmd.OutOrStderr(), usage)
		return err
	})
	return cmd
}

// settingsNamed returns some of the settings, in their usual order.
func settingsNamed(names []string) []settings.Setting {
	return slices.DeleteFunc(slices.Clone(settings.All), func(s settings.Setting) bool { return !slices.Contains(names, s.Name) })
}

// settingFlags declares a flag for each of the settings.
func settingFlags(list []settings.Setting) flagGroup {
	group, defaults := newGroup(words.T("cli.group.settings")), sim.Defaults()
	for _, setting := range list {
		help := words.T("settings." + setting.Name + ".help")
		if setting.Switch {
			group.Bool(setting.Name, false, help)
			continue
		}
		name := "N"
		switch {
		case setting.Options != nil:
			name, help = "NAME", words.T("cli.flag.options", help, strings.Join(setting.Options, ", "))
		case setting.Name == "init" || setting.Name == "picks" || setting.Name == "visit" || setting.Name == "hidden":
			name = "LIST"
		}
		group.Var(placeholder{new(setting.Get(&defaults)), name}, setting.Name, help)
	}
	return group
}

// given returns the values of the flags that were typed.
func (g flagGroup) given() map[string]string {
	values := map[string]string{}
	g.VisitAll(func(flag *pflag.Flag) {
		if flag.Changed {
			values[flag.Name] = flag.Value.String()
		}
	})
	return values
}

// count reads the value of a flag that takes a whole number.
func count(flag, text string, most int) (int, error) {
	value, ok := numeral.ParseCount(text, most)
	if !ok {
		return 0, i18n.M("settings.not_a_count", flag, most, text)
	}
	return value, nil
}

var languages = numeral.Join(i18n.Languages, ", ", func(tag i18n.Language) string { return string(tag) })

func languageOf(tag string) (i18n.Language, error) {
	if !slices.Contains(i18n.Languages, i18n.Language(tag)) {
		return "", i18n.M("settings.not_an_option", "language", languages, tag)
	}
	return i18n.Language(tag), nil
}

// checkEffect refuses a typed setting that would silently do nothing. The rule
// for many classes may be named for two, so that one script serves all files.
func checkEffect(given map[string]string, s sim.Settings, classes int) error {
	for _, setting := range settings.All {
		if _, typed := given[setting.Name]; !typed || setting.Matters == nil || setting.Matters(&s, classes) {
			continue
		}
		switch values := settings.Values(s); setting.Name {
		case "ties", "hidden", "activation", "l2", "batch-size":
			cause := "learner"
			if setting.Name == "ties" && !s.Descends() {
				cause = "multiclass"
			} else if setting.Name == "batch-size" && s.Descends() {
				return i18n.M("cli.two_batches")
			}
			return i18n.M("cli.no_effect", setting.Name, cause, values[cause])
		case "gamma", "coef0", "degree", "units":
			return i18n.M("cli.no_effect", setting.Name, "kernel", values["kernel"])
		}
	}
	return nil
}
