package cli

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/view/export"
	"perceptronlab/internal/view/export/picture"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
)

// views leaves out the trials, which no scene file holds.
var views = slices.DeleteFunc(append([]string{export.Plane}, scene.SecondViews...), func(view string) bool { return view == scene.Trials })

type renderCommand struct {
	*app
	source                           *source
	out, view, size, scale, language string
	turn, sentence                   string
	dark, twoD, threeD               bool
	pins                             pinFlag
}

func (a *app) renderCommand() *cobra.Command {
	r := &renderCommand{app: a, source: newSource(settings.All).withTestFlags(), view: export.Plane, size: "800x600", language: string(i18n.English)}
	output := newGroup(words.T("cli.group.output"))
	output.VarP(placeholder{&r.out, "OUT"}, "output", "o", words.T("cli.flag.output"))
	output.text(&r.view, "view", "NAME", "cli.flag.view", strings.Join(views, ", "))
	output.toggle(&r.threeD, "3d", "cli.flag.3d")
	output.toggle(&r.twoD, "2d", "cli.flag.2d")
	output.text(&r.turn, "turn", "YAW,PITCH", "cli.flag.turn")
	output.text(&r.sentence, "sentence", "TEXT", "cli.flag.sentence")
	output.text(&r.source.step, "step", "N", "cli.flag.render_step")
	r.pins.declare(output)
	output.text(&r.size, "size", "WxH", "cli.flag.size")
	output.text(&r.scale, "scale", "N", "cli.flag.scale")
	output.toggle(&r.dark, "dark", "cli.flag.dark")
	output.text(&r.language, "language", "TAG", "cli.flag.language", languages)
	return withFlags(&cobra.Command{
		Use: "render FILE -o OUT", Short: words.T("cli.render.short"), Long: words.T("cli.render.long"), Example: words.T("cli.render.examples"),
		Args: r.source.takeArgs, RunE: func(*cobra.Command, []string) error { return r.run() },
	}, output, r.source.data, r.source.settings)
}

func (r *renderCommand) run() error {
	options, err := r.options()
	if err != nil {
		return err
	}
	out, err := newOutput(r.out, r.source.inputs())
	if err != nil {
		return err
	}
	sc, err := r.load(r.source)
	if err == nil {
		err = r.pins.addTo(&sc)
	}
	if err != nil {
		return err
	}
	if err := r.chooseDimensions(&sc); err != nil {
		return err
	}
	if r.sentence != "" {
		sc.View.Sentence = r.sentence
		if options.View == export.Plane {
			options.View = scene.Sentence
		}
	}
	var drawn bytes.Buffer
	bar := r.newProgress(words.T("cli.progress.drawing"))
	err = export.Figure(&drawn, sc, options, bar.pace)
	bar.finish()
	if err != nil {
		return err
	}
	err = r.write(out, drawn.Bytes())
	if err != nil || r.out == standardStream {
		return err
	}
	summary := describeData(sc)
	summary.line("cli.heading.wrote", r.out)
	return summary.print(r.stdout)
}

// chooseDimensions lays --2d, --3d and --turn over the scene's own view.
func (r *renderCommand) chooseDimensions(sc *scene.Scene) error {
	threeD := r.threeD || r.turn != ""
	switch {
	case threeD && r.twoD:
		return i18n.M("cli.two_or_three")
	case threeD && !viewport.HasThreeD(sc.Data.Points, sc.Settings):
		return i18n.M("cli.no_three_d")
	case threeD:
		sc.View.ThreeD, sc.View.ShowLine = true, false
	case r.twoD:
		sc.View.ThreeD = false
	}
	if r.turn == "" {
		return nil
	}
	first, second, _ := strings.Cut(r.turn, ",")
	yaw, yawErr := numeral.Parse(first)
	pitch, pitchErr := numeral.Parse(second)
	if yawErr != nil || pitchErr != nil || pitch < -90 || pitch > 90 {
		return i18n.M("cli.bad_turn", r.turn)
	}
	sc.View.Orbit = &scene.Orbit{Yaw: yaw, Pitch: pitch}
	return nil
}

func (r *renderCommand) options() (o export.Options, err error) {
	o = export.Options{View: strings.ToLower(r.view), Dark: r.dark, Format: export.SVG}
	if r.out != standardStream {
		o.Format = export.Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(r.out), ".")))
	}
	across, up, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", "*", "x").Replace(numeral.Clean(r.size)), "x")
	width, widthFits := numeral.ParseCount(across, picture.MaxSide)
	height, heightFits := numeral.ParseCount(up, picture.MaxSide)
	o.Size = shape.Pt(float64(width), float64(height))
	o.Language, err = languageOf(r.language)
	switch {
	case err != nil:
		return o, err
	case !slices.Contains([]export.Format{export.SVG, export.PNG, export.GIF}, o.Format):
		return o, i18n.M("cli.bad_output")
	case !slices.Contains(views, o.View):
		return o, i18n.M("settings.not_an_option", "view", strings.Join(views, ", "), r.view)
	case !widthFits || !heightFits:
		return o, i18n.M("cli.bad_size", r.size, picture.MaxSide)
	case r.scale != "":
		o.Scale, err = numeral.Parse(r.scale)
		if err != nil || o.Scale <= 0 {
			return o, i18n.M("settings.not_positive", "scale", r.scale)
		}
	}
	return o, nil
}
