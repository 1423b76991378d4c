nohands_pack: 1
