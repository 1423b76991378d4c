refunds-forever: {belief: Refunds never end, truth: They end.}
