package ui

import (
	"github.com/nohands/nohands/internal/lessons"
	"github.com/nohands/nohands/internal/screen"
)

func (u *UI) exercisesOf(*lessons.Lesson) []screen.Option { return nil }

// Exercises lists them.
func (u *UI) Exercises() (screen.Screen, error) { return u.simulator(), nil }
