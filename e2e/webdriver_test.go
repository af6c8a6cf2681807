package e2e

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// command is one of WebDriver's, by its name in Firefox's Marionette and its path over HTTP.
type command struct{ name, path string }

var (
	navigate       = command{"WebDriver:Navigate", "/url"}
	refresh        = command{"WebDriver:Refresh", "/refresh"}
	executeScript  = command{"WebDriver:ExecuteScript", "/execute/sync"}
	performActions = command{"WebDriver:PerformActions", "/actions"}
	setWindowRect  = command{"WebDriver:SetWindowRect", "/window/rect"}
	setTimeouts    = command{"WebDriver:SetTimeouts", "/timeouts"}
)

// driver sends a command to a browser, and returns its value.
type driver func(c command, params fields) (json.RawMessage, error)

// program finds a program, or skips the test.
func program(t *testing.T, name, debianPackage string) string {
	path, err := exec.LookPath(name)
	if err != nil {
		skipWithout(t, fmt.Sprintf("%s (Debian's %s)", name, debianPackage))
	}
	return path
}

// launch starts a program that lasts as long as the test. If that fails, its errors are shown.
func launch(t *testing.T, process *exec.Cmd) {
	var complaints bytes.Buffer
	process.Stderr, process.WaitDelay = &complaints, patience
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = process.Process.Signal(syscall.SIGTERM)
		_ = process.Wait()
		if t.Failed() {
			t.Logf("%s: %s", process.Path, &complaints)
		}
	})
}

// startDisplay starts an X server of the test's own, and returns its name.
func startDisplay(t *testing.T) string {
	server := exec.Command(program(t, "Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", "1440x960x24", "-nolisten", "tcp", "-noreset")
	out, _ := server.StdoutPipe()
	launch(t, server)
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	return ":" + strings.TrimSpace(number)
}

// onScreen returns a command that runs on a display of its own, with home as its only folder.
// Neither browser has WebGL without one.
func onScreen(t *testing.T, home, path string, args ...string) *exec.Cmd {
	process := exec.Command(path, args...)
	process.Env = []string{"DISPLAY=" + startDisplay(t), "HOME=" + home, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8", "NO_AT_BRIDGE=1"}
	return process
}

// retry calls try until it succeeds.
func retry(t *testing.T, try func() error) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for err := try(); err != nil; err = try() {
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// startFirefox speaks Marionette, which is built in: Debian has no geckodriver. Downloads go to home.
func startFirefox(t *testing.T, home string) driver {
	var prefs []byte
	for name, value := range (fields{
		"marionette.port": 0, "network.dns.disabled": true, "network.proxy.type": 0, "webgl.force-enabled": true, "dom.ipc.processPrelaunch.enabled": false,
		"browser.download.folderList": 2, "browser.download.dir": home, "browser.download.alwaysOpenPanel": false,
	}) {
		prefs = fmt.Appendf(prefs, "user_pref(%q, %#v);\n", name, value)
	}
	if err := os.WriteFile(filepath.Join(home, "user.js"), prefs, 0o600); err != nil {
		t.Fatal(err)
	}
	launch(t, onScreen(t, home, program(t, "firefox-esr", "firefox-esr"), "--marionette", "--no-remote", "--profile", home))
	var connection net.Conn
	retry(t, func() error {
		port, err := os.ReadFile(filepath.Join(home, "MarionetteActivePort"))
		if err == nil {
			connection, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return err
	})
	// A packet is its length, a colon and JSON. The first is a greeting.
	packets := bufio.NewReader(connection)
	receive := func(into any) error {
		var length int
		if _, err := fmt.Fscanf(packets, "%d:", &length); err != nil {
			return err
		}
		packet := make([]byte, length)
		_, err := io.ReadFull(packets, packet)
		return errors.Join(err, json.Unmarshal(packet, into))
	}
	send := func(c command, params fields) (json.RawMessage, error) {
		packet, _ := json.Marshal([]any{0, 1, c.name, params})
		_ = connection.SetDeadline(time.Now().Add(2 * patience))
		_, _ = fmt.Fprintf(connection, "%d:%s", len(packet), packet) // receive fails if this does
		var failure *struct{ Error, Message string }
		var result struct{ Value json.RawMessage }
		err := receive(&[]any{nil, nil, &failure, &result})
		if failure != nil {
			err = fmt.Errorf("%s: %s", failure.Error, failure.Message)
		}
		return result.Value, err
	}
	err := receive(new(any))
	if err == nil {
		_, err = send(command{name: "WebDriver:NewSession"}, fields{})
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_, _ = send(command{name: "Marionette:Quit"}, fields{})
		_, _ = io.Copy(io.Discard, connection) // until it has gone, and writes to home no more
		_ = connection.Close()
	})
	return send
}

// startWebKit drives WebKitGTK, Safari's engine. An automated session is a private one.
func startWebKit(t *testing.T, home string) driver {
	path := program(t, "WebKitWebDriver", "webkit2gtk-driver")
	// The driver cannot choose a free port itself.
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	_ = free.Close()
	launch(t, onScreen(t, home, path, fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port)))
	client, address := http.Client{Timeout: 2 * patience}, "http://"+free.Addr().String()
	call := func(method, path string, params fields) (json.RawMessage, error) {
		body, _ := json.Marshal(params)
		request, _ := http.NewRequest(method, address+path, bytes.NewReader(body))
		response, err := client.Do(request)
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		var result struct{ Value json.RawMessage }
		err = json.NewDecoder(response.Body).Decode(&result)
		if response.StatusCode != http.StatusOK {
			err = fmt.Errorf("%s: %s", response.Status, result.Value)
		}
		return result.Value, err
	}
	var session struct{ SessionID string }
	retry(t, func() error {
		value, err := call(http.MethodPost, "/session", fields{"capabilities": fields{}})
		return errors.Join(err, json.Unmarshal(value, &session))
	})
	address += "/session/" + session.SessionID
	t.Cleanup(func() { _, _ = call(http.MethodDelete, "", fields{}) })
	return func(c command, params fields) (json.RawMessage, error) { return call(http.MethodPost, c.path, params) }
}
