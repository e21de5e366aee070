# make test                  runs the self-checking testbenches
# make test SIM=verilator    chooses the simulator: iverilog or verilator
# make waves                 writes build/waves.vcd for your own scalar
# make lint                  runs Verilator's lint with every warning on
# make synth                 maps the core to 6-input LUTs with Yosys; TOP=... chooses another top

SOURCES := $(shell cat files.f)
TOPS := @TOPS@
TOP ?= tauscope_core

# Icarus starts at once; Verilator compiles first, and then runs long simulations far faster.
SIM ?= $(firstword $(foreach tool,@SIMULATORS@,$(if $(shell command -v $(tool)),$(tool))) none)

.PHONY: test waves lint synth clean

test: $(addprefix $(SIM)-,$(TOPS))

waves: DEFINES := -DWAVES
waves: TRACE := --trace
waves: $(SIM)-tauscope_core

lint: $(addprefix lint-,$(TOPS))

iverilog-%:
	mkdir -p build
	iverilog -g2005 $(DEFINES) -s tb_$* -o build/$*.vvp $(SOURCES) tb/tb_$*.v
	vvp -n build/$*.vvp $(PLUSARGS)

# Verilator's own makefiles fail in a folder whose name has a space, so it builds in a temporary one.
verilator-%:
	mkdir -p build
	dir=$$(mktemp -d) && trap 'rm -rf "$$dir"' EXIT && \
	verilator --binary -j 0 $(DEFINES) $(TRACE) --top-module tb_$* --prefix Vbench --Mdir "$$dir" \
	  -MAKEFLAGS "-s OPT_FAST=-O1 OPT_GLOBAL=-O0" $(SOURCES) tb/tb_$*.v && \
	"$$dir/Vbench" $(PLUSARGS)

none-%:
	$(error Install Icarus Verilog 11 or Verilator 5 to run the testbenches)

lint-%:
	verilator --lint-only -Wall --top-module $* $(SOURCES)

# "synth -lut 6" would map faster, but overstates the depth. Memories become flip-flops here.
synth:
	mkdir -p build
	yosys -q -p 'read_verilog $(SOURCES); synth -flatten -noabc -top $(TOP); abc -lut 6; opt_clean; tee -o build/area.txt stat; tee -o build/depth.txt ltp -noff'
	cat build/area.txt
	grep length= build/depth.txt

clean:
	rm -rf build
