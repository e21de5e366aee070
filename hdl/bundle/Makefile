# make test                  runs the self-checking testbenches
# make test SIM=verilator    chooses the simulator: iverilog or verilator
# make lint                  runs Verilator's lint with every warning on

SOURCES := @SOURCES@
TOPS := @TOPS@

# Icarus starts at once; Verilator compiles first, and then runs long simulations far faster.
SIM ?= $(firstword $(foreach tool,@SIMULATORS@,$(if $(shell command -v $(tool)),$(tool))) none)

.PHONY: test lint clean

test: $(addprefix $(SIM)-,$(TOPS))

lint: $(addprefix lint-,$(TOPS))

iverilog-%:
	mkdir -p build
	iverilog -g2005 -s tb_$* -o build/$*.vvp $(SOURCES) tb/tb_$*.v
	vvp -n build/$*.vvp $(PLUSARGS)

# Verilator's own makefiles fail in a folder whose name has a space, so it builds in a temporary one.
verilator-%:
	dir=$$(mktemp -d) && trap 'rm -rf "$$dir"' EXIT && \
	verilator --binary -j 0 --top-module tb_$* --Mdir "$$dir" -MAKEFLAGS -s $(SOURCES) tb/tb_$*.v && \
	"$$dir/Vtb_$*" $(PLUSARGS)

none-%:
	$(error Install Icarus Verilog 11 or Verilator 5 to run the testbenches)

lint-%:
	verilator --lint-only -Wall --top-module $* $(SOURCES)

clean:
	rm -rf build
