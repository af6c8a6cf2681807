package module

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// From https://webassembly.github.io/spec/core/binary/modules.html.
const (
	headerSize       = 8
	dataSection      = 11
	dataCountSection = 12
	// A data segment begins with these, around its address: "in memory 0, at i32.const", and "end".
	beforeAddress, afterAddress = "\x00\x41", "\x0b"
)

// joinData rewrites a module's data as one segment. Go's linker leaves out runs of zeros by cutting the data
// into 100,000 segments, but gzip makes less of those zeros than of the segments' addresses.
func joinData(module []byte) ([]byte, error) {
	joined, rest := slices.Clone(module[:headerSize]), bytes.NewBuffer(module[headerSize:])
	for rest.Len() > 0 {
		id, section := rest.Next(1)[0], sized(rest)
		switch id {
		case dataCountSection:
			section = []byte{1}
		case dataSection:
			memory, err := initialMemory(bytes.NewBuffer(section))
			if err != nil {
				return nil, err
			}
			section = appendSized([]byte("\x01"+beforeAddress+"\x00"+afterAddress), memory)
		}
		joined = appendSized(append(joined, id), section)
	}
	return joined, nil
}

// initialMemory returns what a data section writes, from address 0.
func initialMemory(section *bytes.Buffer) (memory []byte, err error) {
	for range number(section) {
		before, address, after := section.Next(len(beforeAddress)), number(section), section.Next(len(afterAddress))
		if string(before) != beforeAddress || string(after) != afterAddress {
			return nil, errors.New("the linker's data segments are no longer at constant addresses")
		}
		content := sized(section)
		memory = append(memory, make([]byte, max(address+len(content)-len(memory), 0))...)
		copy(memory[address:], content)
	}
	return memory, nil
}

// number reads LEB128, which for numbers that are not negative is Go's varint.
func number(from *bytes.Buffer) int {
	n, _ := binary.ReadUvarint(from) // the linker has just written it
	return int(n)
}

func sized(from *bytes.Buffer) []byte { return from.Next(number(from)) }

func appendSized(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}
