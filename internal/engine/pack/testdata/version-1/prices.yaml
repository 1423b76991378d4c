our-contract: {input: 2.4, output: 12}
