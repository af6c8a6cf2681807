package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
)

// source is the arguments that say which points to use and how to train on them.
type source struct {
	file, example, names   string
	lift                   string
	choices                choiceFlags
	testChoices            choiceFlags
	test, split, splitSeed string
	step                   string
	data, settings         flagGroup
}

func newSource(list []settings.Setting) *source {
	s := &source{splitSeed: strconv.Itoa(scene.DefaultSplitSeed), data: newGroup(words.T("cli.group.data")), settings: settingFlags(list)}
	s.data.text(&s.choices.Label, "label", "COL", "cli.flag.label")
	s.data.text(&s.choices.labels, "labels", "FILE", "cli.flag.labels")
	s.data.text(&s.choices.Features, "features", "COLS", "cli.flag.features")
	s.data.text(&s.choices.Text, "text", "COL", "cli.flag.text")
	s.data.text(&s.choices.Classes, "classes", "A,B", "cli.flag.classes")
	s.data.text(&s.choices.Positive, "positive", "CLASS", "cli.flag.positive")
	s.data.text(&s.choices.Rows, "rows", "A-B", "cli.flag.rows")
	s.data.toggle(&s.choices.Standardize, "standardize", "cli.flag.standardize")
	s.data.text(&s.lift, "lift", "TERMS", "cli.flag.lift")
	s.choices.addLayoutFlags(s.data)
	s.data.text(&s.names, "names", "FILE", "cli.flag.names")
	s.data.text(&s.example, "example", "ID", "cli.flag.example", exampleIDs())
	return s
}

func exampleIDs() string {
	return numeral.Join(scene.Examples(), ", ", func(e scene.Example) string { return e.ID })
}

func (s *source) withTestFlags() *source {
	s.data.text(&s.test, "test", "FILE", "cli.flag.test")
	s.data.text(&s.testChoices.labels, "test-labels", "FILE", "cli.flag.test_labels")
	s.data.text(&s.testChoices.Sheet, "test-sheet", "NAME", "cli.flag.test_sheet")
	s.data.text(&s.split, "split", "SHARE", "cli.flag.split")
	s.data.text(&s.splitSeed, "split-seed", "N", "cli.flag.split_seed")
	return s
}

// takeArgs is the commands' cobra.PositionalArgs.
func (s *source) takeArgs(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) > 1 && cmd.Flags().Changed("trace") && slices.ContainsFunc(args, isTableFormat):
		return i18n.M("cli.trace_equals")
	case len(args) > 1:
		return i18n.M("cli.extra_argument", args[1])
	case len(args) == 1 && s.example != "":
		return i18n.M("cli.either", "FILE", "--example")
	case len(args) == 1:
		s.file = args[0]
	case s.example == "":
		return i18n.M("cli.no_file", cmd.CommandPath())
	}
	if s.test != "" && s.split != "" {
		return i18n.M("cli.either", "--test", "--split")
	}
	if s.test == "" && s.testChoices != (choiceFlags{}) {
		return i18n.M("cli.no_test_file")
	}
	return nil
}

// inputs lists the files that the command reads.
func (s *source) inputs() []string {
	return []string{s.file, s.test, s.names, s.choices.labels, s.testChoices.labels}
}

// load returns the scene that the arguments describe. Unless it was saved at a
// step or one is asked for, its Step is sim.Unlimited: the end of the run.
func (a *app) load(s *source) (scene.Scene, error) {
	given := s.settings.given()
	// A mistyped setting is refused before a large file is read.
	if _, err := settings.Apply(sim.Defaults(), given); err != nil {
		return scene.Scene{}, err
	}
	bar := a.newProgress(words.T("cli.progress.reading"))
	defer bar.finish()
	sc, err := a.open(s, bar.pace)
	if err != nil {
		return sc, err
	}
	const valuesWorthFreeing = 1 << 21
	if len(sc.Data.Points.Values()) > valuesWorthFreeing {
		debug.FreeOSMemory() // the file's bytes
	}
	for _, stage := range []func(*source, *scene.Scene, sim.Pace) error{a.nameFeatures, liftFeatures, a.readTest, chooseStep} {
		if err := stage(s, &sc, bar.pace); err != nil {
			return sc, err
		}
	}
	sc.Settings, err = settings.Apply(sc.Settings, settings.Switching(sc.Settings, given))
	if err != nil {
		return sc, err
	}
	return sc, cmp.Or(checkEffect(given, sc.Settings, sc.Data.Points.Classes()), sc.Settings.Check(sc.Data.Points))
}

// open returns the prepared scene of a data file, a saved scene, a link or an example.
func (a *app) open(s *source, pace sim.Pace) (sc scene.Scene, err error) {
	split, err := s.parseSplit()
	if err != nil {
		return sc, err
	}
	_, absent := os.Stat(s.file)
	switch {
	case s.example != "":
		sc, err = openExample(s.example)
	case absent != nil && scene.IsLink(s.file):
		sc, err = scene.DecodeLink(s.file, pace)
	default:
		content, unread := a.read(s.file)
		if unread != nil {
			return sc, unread
		}
		var isScene bool
		sc, isScene, err = scene.Sniff(content, pace)
		if !isScene {
			return a.readData(s, content, split, pace)
		}
		err = inFile(s.file, err)
	}
	if err != nil {
		return sc, err
	}
	if s.choices != (choiceFlags{Choices: dataset.Choices{Standardize: s.choices.Standardize, Encoding: s.choices.Encoding, Decimal: s.choices.Decimal}}) {
		return sc, i18n.M("cli.scene_has_points")
	}
	return sc.Prepare(split, s.choices.Standardize, pace)
}

func (a *app) readData(s *source, content []byte, split scene.Split, pace sim.Pace) (scene.Scene, error) {
	choices, err := a.complete(s.choices)
	if err != nil {
		return scene.Scene{}, err
	}
	sc, err := scene.Read(dataset.NewFile(displayName(s.file), content), choices, split, pace)
	sc.Name, sc.Step = filepath.Base(sc.Name), sim.Unlimited
	return sc, err
}

func openExample(id string) (scene.Scene, error) {
	example, err := scene.FindExample(id)
	if err != nil {
		return scene.Scene{}, i18n.M("cli.no_example", err, exampleIDs())
	}
	sc, err := example.Scene()
	sc.Step = sim.Unlimited
	return sc, err
}

// nameFeatures gives the indices of a LIBSVM file the names on the lines of another.
func (a *app) nameFeatures(s *source, sc *scene.Scene, _ sim.Pace) error {
	if s.names == "" {
		return nil
	}
	from := sc.Data.Source
	if from == nil || !from.LIBSVM {
		return i18n.M("cli.names_not_libsvm")
	}
	content, err := a.read(s.names)
	if err != nil {
		return err
	}
	content, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	if err != nil || !utf8.Valid(content) {
		return inFile(s.names, i18n.M("cli.names_not_utf8"))
	}
	names := slices.Collect(strings.Lines(string(content)))
	for j := range sc.Data.Own() {
		line := j
		if from.Columns != nil {
			line = from.Columns[j]
			if !from.ZeroBased {
				line--
			}
		}
		if line < 0 || line >= len(names) {
			return inFile(s.names, i18n.M("cli.names_too_few", len(names), sc.Data.Features[j]))
		}
		sc.Data.Features[j] = cmp.Or(strings.TrimSpace(names[line]), sc.Data.Features[j])
	}
	return nil
}

func liftFeatures(s *source, sc *scene.Scene, pace sim.Pace) (err error) {
	if s.lift != "" {
		*sc, err = sc.LiftedBy(s.lift, pace)
	}
	return err
}

func (s *source) parseSplit() (split scene.Split, err error) {
	if s.split == "" {
		return split, nil
	}
	number, percent := strings.CutSuffix(numeral.Clean(s.split), "%")
	split.Share, err = numeral.Parse(number)
	if percent {
		split.Share /= 100
	}
	if err != nil || split.Share <= 0 || split.Share >= 1 {
		return split, i18n.M("cli.bad_split", s.split)
	}
	split.Seed, err = strconv.ParseInt(numeral.Clean(s.splitSeed), 10, 64)
	if err != nil {
		return split, i18n.M("settings.not_whole", "split-seed", s.splitSeed)
	}
	return split, nil
}

func (a *app) readTest(s *source, sc *scene.Scene, pace sim.Pace) error {
	if s.test == "" {
		return nil
	}
	choices := s.testChoices
	choices.Encoding, choices.Decimal = s.choices.Encoding, s.choices.Decimal
	if choices.labels != "" && s.choices.labels != "" {
		choices.Label = s.choices.Label // the column of the file of labels
	}
	test, _, err := a.readLike(s.test, sc.Data.Schema, choices, true, pace)
	if q := dataset.Asked(err); q != nil && (q.Choice == "sheet" || q.Choice == "labels") {
		return inFile(s.test, i18n.M("cli.test_question", q.Text, q.Choice))
	}
	if err != nil {
		return err
	}
	sc.Test = test.Points
	if test.SkippedRows > 0 {
		a.note("cli.test_skipped", displayName(s.test), test.SkippedRows)
	}
	return nil
}

func (a *app) readLike(name string, schema dataset.Schema, flags choiceFlags, needLabels bool, pace sim.Pace) (*dataset.Dataset, bool, error) {
	content, err := a.read(name)
	if err != nil {
		return nil, false, err
	}
	if scene.IsFile(content) {
		return nil, false, inFile(name, i18n.M("cli.json_not_data"))
	}
	choices, err := a.complete(flags)
	if err != nil {
		return nil, false, err
	}
	return dataset.NewFile(displayName(name), content).ReadLike(schema, choices, needLabels, pace)
}

func chooseStep(s *source, sc *scene.Scene, _ sim.Pace) error {
	switch step := numeral.Clean(s.step); step {
	case "":
	case "end":
		sc.Step = sim.Unlimited
	case "0":
		sc.Step = 0
	default:
		var ok bool
		sc.Step, ok = numeral.ParseCount(step, sim.MaxUpdates)
		if !ok {
			return i18n.M("cli.bad_step", s.step)
		}
	}
	return nil
}
