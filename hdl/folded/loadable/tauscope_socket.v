// Holds the core for the AXI wrapper, and lets that load a curve.
//
// The wrapper knows only the ports that all cores share, but is a word wider than this core. The top word of its K is the
// register LOAD. While that is not 0, a start runs no job: it writes x_i to the curve's part at address LOAD - 1.
//
// Latency: after such a start, done_o is high in the next cycle.

`default_nettype none

module tauscope_socket #(
  parameter integer W = 35,               // the width of the wrapper's registers
  parameter integer CAPACITY = 7          // that of the core's ports
) (
  input  wire         clk_i,
  input  wire         rst_ni,    // synchronous, active low
  input  wire         start_i,   // one cycle; the wrapper gives none while busy
  // Held until done_o.
  input  wire [W-1:0] k_i,
  input  wire [W-1:0] x_i,
  input  wire [W-1:0] y_i,
  output wire         busy_o,
  output wire         done_o,    // one cycle
  // Valid from the done_o of a job until the next job starts, and 0 otherwise.
  output wire         infinity_o,
  output wire         error_o,
  output wire [W-1:0] x_o,
  output wire [W-1:0] y_o
);
  wire [2:0] load  = k_i[W-1-:3];
  wire       loads = load != 0;
  wire       computed;
  wire       unused_above_capacity = |{k_i[W-1:CAPACITY], x_i[W-1:CAPACITY], y_i[W-1:CAPACITY]};

  reg loaded_q;

  tauscope_core core (
    .curve_write_i(start_i && loads), .curve_address_i(load - 3'd1), .curve_data_i(x_i[CAPACITY:0]),
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start_i && !loads),
    .k_i(k_i[CAPACITY-1:0]), .x_i(x_i[CAPACITY-1:0]), .y_i(y_i[CAPACITY-1:0]),
    .busy_o(busy_o), .done_o(computed), .infinity_o(infinity_o), .error_o(error_o),
    .x_o(x_o[CAPACITY-1:0]), .y_o(y_o[CAPACITY-1:0])
  );

  assign done_o            = computed || loaded_q;
  assign x_o[W-1:CAPACITY] = 0;
  assign y_o[W-1:CAPACITY] = 0;

  always @(posedge clk_i) loaded_q <= rst_ni && start_i && loads;
endmodule

`default_nettype wire
