package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/data/homework"
	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/view/export/handout"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
)

var books = numeral.Join(settings.Books, ", ", func(b settings.Book) string { return b.ID })

type homeworkCommand struct {
	*app
	students, folder                              string
	points, updates, book, language, title, links string
	choices                                       dataset.Choices
	settings                                      flagGroup
}

func (a *app) homeworkCommand() *cobra.Command {
	plan := homework.DefaultPlan()
	h := &homeworkCommand{app: a, points: strconv.Itoa(plan.Points), updates: plan.Updates(), language: string(plan.Language), links: a.page}
	h.settings = settingFlags(settingsNamed(homework.Settings))
	h.settings.Lookup("seed").Usage, h.settings.Lookup("order").Usage = words.T("cli.flag.homework_seed"), words.T("cli.flag.homework_order")
	output := newGroup(words.T("cli.group.flags"))
	output.text(&h.students, "students", "FILE", "cli.flag.students")
	output.VarP(placeholder{&h.folder, "DIR"}, "output", "o", words.T("cli.flag.homework_output"))
	output.text(&h.points, "points", "N", "cli.flag.points")
	output.text(&h.updates, "updates", "N-M", "cli.flag.updates")
	output.text(&h.book, "book", "NAME", "cli.flag.book", books)
	output.text(&h.title, "title", "TEXT", "cli.flag.title")
	output.text(&h.language, "language", "TAG", "cli.flag.homework_language", languages)
	output.text(&h.links, "page", "URL", "cli.flag.page")
	output.layout(&h.choices)
	return withFlags(&cobra.Command{
		Use: "homework --students FILE -o DIR", Short: words.T("cli.homework.short"), Long: words.T("cli.homework.long"), Example: words.T("cli.homework.examples"),
		Args: cobra.NoArgs, RunE: func(*cobra.Command, []string) error { return h.run() },
	}, output, h.settings)
}

// layout adds the flags that a class list or a table of answers may need.
func (g flagGroup) layout(c *dataset.Choices) {
	g.text(&c.Encoding, "encoding", "NAME", "cli.flag.encoding")
	g.text(&c.Sheet, "sheet", "NAME", "cli.flag.sheet")
}

func (h *homeworkCommand) plan() (plan homework.Plan, err error) {
	plan = homework.DefaultPlan()
	if k := slices.IndexFunc(settings.Books, func(b settings.Book) bool { return b.ID == h.book }); k >= 0 {
		plan.Follow(settings.Books[k])
	} else if h.book != "" {
		return plan, i18n.M("settings.not_an_option", "book", books, h.book)
	}
	var unknown error
	plan.Language, unknown = languageOf(h.language)
	plan.Settings, err = settings.Apply(plan.Settings, h.settings.given())
	err = cmp.Or(err, unknown, plan.SetPoints(h.points), plan.SetUpdates(h.updates), plan.SetTitle(h.title), plan.SetPage(h.links))
	return plan, err
}

func (h *homeworkCommand) run() error {
	if h.students == "" || h.folder == "" {
		return i18n.M("cli.homework.needs")
	}
	plan, err := h.plan()
	if err != nil {
		return err
	}
	content, err := h.read(h.students)
	if err != nil {
		return err
	}
	bar := h.newProgress(words.T("cli.progress.writing"))
	defer bar.finish()
	list, err := dataset.NewFile(displayName(h.students), content).Text(h.choices, bar.pace)
	if err != nil {
		return err
	}
	students, err := homework.Students(list)
	if err != nil {
		return inFile(h.students, err)
	}
	set, err := homework.Draw(plan, students, bar.pace)
	if err != nil {
		return err
	}
	// Answers marked against another set would all be wrong, with nothing to say why.
	if content, err := os.ReadFile(filepath.Join(h.folder, "problems.json")); err == nil {
		if old, err := homework.Decode(content, bar.pace); err != nil || !set.Covers(old) {
			return i18n.M("cli.homework.other_set", h.folder)
		}
	}
	if err := os.MkdirAll(h.folder, 0o777); err != nil {
		return i18n.M("cli.cannot_write", inFile(h.folder, err))
	}
	// All are made before any is written, so that a failure never leaves one set's sheets beside another's key.
	outputs, contents := make([]output, len(handout.Files)), make([][]byte, len(handout.Files))
	for k, file := range handout.Files {
		outputs[k], err = newOutput(filepath.Join(h.folder, file.Name), []string{h.students})
		if err == nil {
			contents[k], err = file.Encode(set, bar.pace)
		}
		if err != nil {
			return err
		}
	}
	bar.finish()
	summary := newSheet()
	summary.line("cli.heading.problems", set.Describe(words))
	var written []string
	for k, out := range outputs {
		if err := h.write(out, contents[k]); err != nil {
			return err
		}
		written = append(written, out.name+": "+strings.TrimSuffix(words.T(handout.Files[k].About), "."))
	}
	summary.line("cli.heading.wrote", written...)
	if set.Page == "" {
		summary.line("cli.heading.note", words.T("cli.homework.no_page"))
	}
	return summary.print(h.stdout)
}
