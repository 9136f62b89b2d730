package backup

import "errors"

var errNotWanted = errors.New("the restore has ended")

// prepareAhead prepares things on a goroutine of its own while this one passes them on. At most two small batches are held.
func prepareAhead[T interface{ size() int }](prepare func(send func(T) error) error, save func(T) error) error {
	const batchSize = 100_000 // about so many bytes
	batches, stop := make(chan []T), make(chan struct{})
	var prepareErr error
	go func() {
		defer close(batches)
		var batch []T
		size := 0
		flush := func() error {
			select {
			case batches <- batch:
				batch, size = nil, 0
				return nil
			case <-stop:
				return errNotWanted
			}
		}
		prepareErr = prepare(func(m T) error {
			batch, size = append(batch, m), size+m.size()
			if size < batchSize {
				return nil
			}
			return flush()
		})
		if prepareErr == nil {
			prepareErr = flush()
		}
	}()
	defer func() {
		close(stop)
		for range batches { // until the goroutine has ended, as it reads what the caller will close
		}
	}()
	for batch := range batches {
		for _, m := range batch {
			if err := save(m); err != nil {
				return err
			}
		}
	}
	return prepareErr
}
