refund: {means: Money given back., lesson: saying-no}
