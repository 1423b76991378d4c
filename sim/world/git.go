package world

func git(*process) error { return errNoOperand }
