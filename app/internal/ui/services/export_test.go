package services

import "couillon/app/internal/ui/kit"

// Progress is how far the job of a progress screen has got, and 0 on any other screen.
func Progress(s kit.Screen) float32 {
	if s, ok := s.(*progressScreen); ok {
		return s.job.progress
	}
	return 0
}

func ChooserFolder(s kit.Screen) string { return s.(*chooserScreen).folder }

func ClearChooserName(s kit.Screen) { s.(*chooserScreen).setName("") }

func FailListing(s kit.Screen, folder string, err error) { s.(*chooserScreen).listed(folder, nil, err) }
