# make bitstream BOARD=hx8k     writes build/hx8k.bin
# make bitstream BOARD=ulx3s    writes build/ulx3s.bit; SIZE=12k, 25k, 45k or 85k is the board's FPGA
# make simulated-board          builds build/simulated-board, which stands in for a board on a serial port
# make lint-boards              lints the boards' tops

BOARD_SOURCES := $(SOURCES) $(wildcard board/*.v)
SIZE ?= 85k

ECPPACK ?= yowasp-ecppack
NEXTPNR_ICE40 ?= nextpnr-ice40
ICEPACK ?= icepack
GET_ICE40 := Get it with "apt install nextpnr-ice40 fpga-icestorm"

.PHONY: bitstream bitstream-hx8k bitstream-ulx3s simulated-board lint-boards

bitstream: bitstream-$(or $(BOARD),none)

bitstream-%:
	$(error Choose a board: make bitstream BOARD=ulx3s or BOARD=hx8k)

# nextpnr fails if the core does not fit or misses the board's clock. Either way, its log says by how much.
SHOW_FIGURES = grep -E '(ICESTORM_LC|ICESTORM_RAM|TRELLIS_COMB|TRELLIS_FF|DP16KD|MULT18X18D): .*/' $(1); \
  grep 'Max frequency' $(1) | tail -n 1
LOGGED = > $(1) 2>&1 || { $(call SHOW_FIGURES,$(1)); grep ERROR $(1); exit 1; }

# Older versions of nextpnr do not know the cells in which a newer Yosys notes the hierarchy.
bitstream-hx8k:
	$(call need,YOSYS,$(GET_YOSYS))
	$(call need,NEXTPNR_ICE40,$(GET_ICE40))
	$(call need,ICEPACK,$(GET_ICE40))
	mkdir -p build
	rm -f build/hx8k.bin
	$(YOSYS) -q -p 'read_verilog $(BOARD_SOURCES); synth_ice40 -top tauscope_hx8k; delete t:$$scopeinfo; write_json build/hx8k.json'
	$(NEXTPNR_ICE40) --hx8k --package ct256 --json build/hx8k.json --pcf board/hx8k.pcf --freq 12 --seed $(SEED) \
	  --asc build/hx8k.asc $(call LOGGED,build/hx8k.log)
	$(ICEPACK) build/hx8k.asc build/hx8k.bin
	@$(call SHOW_FIGURES,build/hx8k.log)
	@echo "Load it with: iceprog build/hx8k.bin"

bitstream-ulx3s:
	$(call need,YOSYS,$(GET_YOSYS))
	$(call need,NEXTPNR,$(GET_NEXTPNR))
	$(call need,ECPPACK,$(GET_NEXTPNR))
	mkdir -p build
	rm -f build/ulx3s.bit
	$(YOSYS) -q -p 'read_verilog $(BOARD_SOURCES); synth_ecp5 -nowidelut -top tauscope_ulx3s -json build/ulx3s.json'
	$(NEXTPNR) --$(SIZE) --package CABGA381 --speed 6 --json build/ulx3s.json --lpf board/ulx3s.lpf --seed $(SEED) \
	  --placer-heap-beta 0.5 --textcfg build/ulx3s.config $(call LOGGED,build/ulx3s.log)
	$(ECPPACK) --compress build/ulx3s.config build/ulx3s.bit
	@$(call SHOW_FIGURES,build/ulx3s.log)
	@echo "Load it with: openFPGALoader --board ulx3s build/ulx3s.bit"

simulated-board:
	mkdir -p build
	dir=$$(mktemp -d) && trap 'rm -rf "$$dir"' EXIT && cp board/simulated_board.cpp "$$dir" && \
	verilator --cc --exe --build -j 0 --prefix Vboard --Mdir "$$dir" -MAKEFLAGS "-s OPT_FAST=-O1 OPT_GLOBAL=-O0" \
	  --top-module tauscope_hx8k $(BOARD_SOURCES) "$$dir/simulated_board.cpp" && \
	cp "$$dir/Vboard" build/simulated-board

lint-boards:
	verilator --lint-only -Wall --top-module tauscope_hx8k $(BOARD_SOURCES)
	verilator --lint-only -Wall --top-module tauscope_ulx3s $(BOARD_SOURCES)
