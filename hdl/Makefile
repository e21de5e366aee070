# make lint    lints every top of every design where it lies, with Verilator's -Wall
# make toys    brings this folder up to date after a change to the Rust code; see docs/verilog.md

.PHONY: lint toys

lint:
	cat */toy/tops.txt | xargs -t -L 1 verilator --lint-only -Wall
	verilator --lint-only -Wall -f custom/toy/prime.f custom/custom_blinder.v --top-module tauscope_core \
	  -DRANDOM -DSCALED -DBLINDED -DMASKED -DCHECKS_RESULT -GDIGITS=12
	verilator --lint-only -Wall -f fap/toy/ladder.f bundle/board/*.v --top-module tauscope_hx8k
	verilator --lint-only -Wall -f fap/toy/ladder.f bundle/board/*.v --top-module tauscope_ulx3s

toys:
	cd ../wasm-core && TAUSCOPE_REFRESH=1 cargo test -p tauscope-project --test toys
