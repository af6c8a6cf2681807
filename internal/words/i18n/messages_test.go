//go:build !js

package i18n_test

import (
	"encoding/json"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/image/font/sfnt"

	"perceptronlab/assets"
	"perceptronlab/internal/lab/lesson"
	"perceptronlab/internal/words/i18n"
)

// translated returns the English messages that every language needs: all but the command line's.
func translated(t *testing.T) map[string]string {
	english := i18n.Sources(i18n.English)
	files, _ := fs.Glob(assets.Messages, "messages/en/cli*.json")
	for _, name := range files {
		for key := range messagesIn(t, name) {
			delete(english, key)
		}
	}
	return english
}

func messagesIn(t *testing.T, name string) (messages map[string]string) {
	content, err := assets.Messages.ReadFile(name)
	if err == nil {
		err = json.Unmarshal(content, &messages)
	}
	if err != nil {
		t.Fatal(err)
	}
	return messages
}

func TestEveryLanguageHasTheSameKeys(t *testing.T) {
	english := translated(t)
	for _, language := range i18n.Languages[1:] {
		sources := i18n.Sources(language)
		for key := range english {
			if sources[key] == "" {
				t.Errorf("%s lacks %s", language, key)
			}
		}
		for key := range sources {
			if english[key] == "" {
				t.Errorf("%s has the surplus key %s", language, key)
			}
		}
	}
}

func TestNoKeyIsWrittenTwice(t *testing.T) {
	keyOfLine := regexp.MustCompile(`(?m)^\s*"([^"]+)":`)
	for _, language := range i18n.Languages {
		seen := map[string]string{}
		names, _ := fs.Glob(assets.Messages, "messages/"+string(language)+"/*.json")
		for _, name := range names {
			content, _ := assets.Messages.ReadFile(name)
			for _, match := range keyOfLine.FindAllStringSubmatch(string(content), -1) {
				if seen[match[1]] != "" {
					t.Errorf("%s is in %s and again in %s", match[1], seen[match[1]], name)
				}
				seen[match[1]] = name
			}
		}
	}
}

var (
	argument = regexp.MustCompile(`\{@?[1-9]\}`)
	named    = regexp.MustCompile(`\{@([a-z][a-z0-9-]*)(?:=([a-z0-9-]+))?\}`)
	plural   = regexp.MustCompile(`\{[1-9]\|[^|{}]*\|[^|{}]*\}`)
	flag     = regexp.MustCompile(`--[a-z-]+`)
)

func distinct(pattern *regexp.Regexp, text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(pattern.FindAllString(text, -1))))
}

func TestPlaceholdersAndFlagsMatchEnglish(t *testing.T) {
	english := i18n.Sources(i18n.English)
	for _, language := range i18n.Languages {
		for key, text := range i18n.Sources(language) {
			for _, pattern := range []*regexp.Regexp{argument, named, flag} {
				if got, want := distinct(pattern, text), distinct(pattern, english[key]); !slices.Equal(got, want) {
					t.Errorf("%s %s has %v where English has %v", language, key, got, want)
				}
			}
			if strings.ContainsAny(argument.ReplaceAllString(plural.ReplaceAllString(named.ReplaceAllString(text, ""), ""), ""), "{}") {
				t.Errorf("%s %s has a broken placeholder: %s", language, key, text)
			}
		}
	}
}

func TestChinesePunctuationIsFullWidth(t *testing.T) {
	narrow := regexp.MustCompile(`\p{Han}[,.;?!(]|\p{Han}:( |$)`)
	for _, language := range []i18n.Language{i18n.Simplified, i18n.Traditional} {
		for key, text := range i18n.Sources(language) {
			if narrow.MatchString(text) {
				t.Errorf("%s %s: %s", language, key, text)
			}
		}
	}
}

func TestEnglishHasOneKindOfApostrophe(t *testing.T) {
	for key, text := range i18n.Sources(i18n.English) {
		if strings.Contains(text, "’") {
			t.Errorf("%s: %s", key, text)
		}
	}
}

// characters returns what some messages and the lessons' facts can put on the screen.
func characters(messages map[string]string) []rune {
	texts := slices.Collect(maps.Values(messages))
	for _, taught := range lesson.All() {
		for _, page := range taught.Pages {
			texts = append(append(texts, page.Options...), page.Typed)
			for _, message := range page.Messages() {
				texts = append(texts, message.Error())
			}
		}
	}
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values([]rune(strings.Join(texts, ""))))), unicode.IsControl)
}

// needGlyphs fails unless each character of the messages is in one of the fonts.
func needGlyphs(t *testing.T, messages map[string]string, fonts ...[]byte) {
	missing := characters(messages)
	for _, content := range fonts {
		font, err := sfnt.Parse(content)
		if err != nil {
			t.Fatal(err)
		}
		missing = slices.DeleteFunc(missing, func(r rune) bool {
			glyph, _ := font.GlyphIndex(nil, r)
			return glyph != 0
		})
	}
	if len(missing) > 0 {
		t.Errorf("the fonts lack %q: run tools/subset-fonts", missing)
	}
}

func TestEveryCharacterHasAGlyph(t *testing.T) {
	for _, language := range i18n.Languages {
		needGlyphs(t, i18n.Sources(language), assets.RegularFont, assets.SymbolFont, assets.ChineseFont)
	}
}

func TestEnglishNeedsOnlyThePagesFonts(t *testing.T) {
	english := translated(t)
	delete(english, "language.other") // it is Chinese, which the browser's fonts draw
	needGlyphs(t, english, assets.RegularFont, assets.SymbolFont)
}

// Simplified Chinese has Li Hang's terms, and Traditional those of Taiwan.
func TestChineseHasOneTermForEachThing(t *testing.T) {
	for language, terms := range map[i18n.Language]map[string]string{
		i18n.Simplified:  {"权重": "权值", "感知器": "感知机", "隐层": "隐藏层", "逻辑回归": "逻辑斯谛回归", "纠正": "修正", "最新权值": "最后的权值"},
		i18n.Traditional: {"權值向量": "權重向量", "感知機": "感知器", "偏置": "偏權值", "糾正": "修正", "拖動": "拖曳", "當前": "目前", "檢視": "視圖", "異或": "XOR", "概率": "機率", "數據": "資料"},
	} {
		for key, text := range i18n.Sources(language) {
			for other, term := range terms {
				if strings.Contains(text, other) {
					t.Errorf("%s %s has %s for %s", language, key, other, term)
				}
			}
		}
	}
}
