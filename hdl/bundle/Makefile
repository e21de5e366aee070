# make test                  runs the self-checking testbench
# make test SIM=verilator    chooses the simulator: iverilog or verilator
# make lint                  runs Verilator's lint with every warning on

SOURCES := @SOURCES@
BENCH := tb/tb_tauscope_core.v

# Icarus starts at once; Verilator compiles first, and then runs long simulations far faster.
SIM ?= $(firstword $(foreach tool,@SIMULATORS@,$(if $(shell command -v $(tool)),$(tool))) none)

.PHONY: test test-iverilog test-verilator test-none lint clean

test: test-$(SIM)

test-iverilog:
	mkdir -p build
	iverilog -g2005 -s tb_tauscope_core -o build/tb.vvp $(SOURCES) $(BENCH)
	vvp -n build/tb.vvp

# Verilator's own makefiles fail in a folder whose name has a space, so it builds in a temporary one.
test-verilator:
	dir=$$(mktemp -d) && trap 'rm -rf "$$dir"' EXIT && \
	verilator --binary -j 0 --top-module tb_tauscope_core --Mdir "$$dir" -MAKEFLAGS -s $(SOURCES) $(BENCH) && \
	"$$dir/Vtb_tauscope_core"

test-none:
	$(error Install Icarus Verilog 11 or Verilator 5 to run the testbench)

lint:
	verilator --lint-only -Wall --top-module tauscope_core $(SOURCES)

clean:
	rm -rf build
