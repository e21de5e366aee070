// Self-checking testbench: your own scalar and point, then the boundary scalars, back to back.
//
// Each expected point comes from affine reference arithmetic, and each cycle count from the cycle model.
// Any mismatch, and a core that never finishes, ends in $fatal.

`default_nettype none

module tb_tauscope_core;
  localparam integer W = 7;             // the width of the ports
  localparam integer CYCLES = 0;        // the cycle in which done_o pulses

  // Your own job, in the core's basis: k and P, and then kP.
  localparam [W-1:0] SCALAR = 0;
  localparam [W-1:0] POINT_X = 0;
  localparam [W-1:0] POINT_Y = 0;
  localparam [0:0]   INFINITY = 1'b0;
  localparam [W-1:0] PRODUCT_X = 0;
  localparam [W-1:0] PRODUCT_Y = 0;
  // Whether a watchdog ends it with an error instead.
  localparam [0:0]   GIVES_UP = 1'b0;
  // A y that does not fit x, if the core checks its point.
  localparam [W-1:0] OFF_CURVE_Y = 0;

  reg          clk = 1'b0, rst_n = 1'b0, start = 1'b0;
  reg  [W-1:0] k = 0, point_y = 0;
  wire         busy, done, infinity, error;
  wire [W-1:0] x, y;
  integer      cycle;

`ifdef RANDOM
  // Your own job runs with 0 here, and each later one with other bits. Neither the point nor the cycles may change.
  localparam integer RANDOM_BITS = 32;

  reg [RANDOM_BITS-1:0] random = 0;
  reg [31:0]            drawn = 1;

  task draw;
    integer i;
    for (i = 0; i < RANDOM_BITS; i = i + 1) begin
      drawn     = 1664525 * drawn + 1013904223;
      random[i] = drawn[31];
    end
  endtask

`endif
  tauscope_core dut (
`ifdef RANDOM
    .random_i(random),
`endif
    .clk_i(clk), .rst_ni(rst_n), .start_i(start), .k_i(k), .x_i(POINT_X), .y_i(point_y),
    .busy_o(busy), .done_o(done), .infinity_o(infinity), .error_o(error), .x_o(x), .y_o(y)@IDLE_PORTS@
  );

  always #5 clk <= !clk;

  // Cycle 0 is the state after the edge that takes start. A second start in cycle 3 must be ignored.
  task multiply(input integer cycles);
    begin
      start = 1'b1;
      @(negedge clk);
      for (cycle = 0; done !== 1'b1; cycle = cycle + 1) begin
        if (busy !== 1'b1) $fatal(1, "FAIL: busy_o is low in cycle %0d, before done_o", cycle);
        if (cycle > 2 * cycles) $fatal(1, "FAIL: no done_o after %0d cycles", cycle);
        start = cycle == 3;
        @(negedge clk);
      end
    end
  endtask

  task check_outputs(input [1:0] flags, input [W-1:0] product_x, input [W-1:0] product_y);
    begin
      if (error !== flags[1]) $fatal(1, "FAIL: error_o is %b for k = %h", error, k);
      if (infinity !== flags[0]) $fatal(1, "FAIL: infinity_o is %b for k = %h", infinity, k);
      if (x !== product_x) $fatal(1, "FAIL: x_o is %h, expected %h", x, product_x);
      if (y !== product_y) $fatal(1, "FAIL: y_o is %h, expected %h", y, product_y);
    end
  endtask

  // flags is {error, infinity}.
  task job(input integer cycles, input [1:0] flags, input [W-1:0] scalar, input [W-1:0] input_y,
           input [W-1:0] product_x, input [W-1:0] product_y);
    begin
      k       = scalar;
      point_y = input_y;
      multiply(cycles);
      check_outputs(flags, product_x, product_y);
      if (cycle != cycles) $fatal(1, "FAIL: done_o came in cycle %0d, expected %0d", cycle, cycles);
`ifdef RANDOM
      draw;
`endif
    end
  endtask

  initial begin
`ifdef WAVES
    $dumpfile("build/waves.vcd");
    $dumpvars(0, dut);
`endif
    repeat (2) @(negedge clk);
    rst_n = 1'b1;
    job(CYCLES, {GIVES_UP, INFINITY}, SCALAR, POINT_Y, PRODUCT_X, PRODUCT_Y);
    repeat (3) @(negedge clk);
    if (done !== 1'b0 || busy !== 1'b0) $fatal(1, "FAIL: the core is not idle after done_o");
    check_outputs({GIVES_UP, INFINITY}, PRODUCT_X, PRODUCT_Y);
    if (GIVES_UP) $display("the watchdog raises error_o");
    $display("x_o = %h", x);
    $display("y_o = %h", y);
`ifndef WAVES
@JOBS@
`endif
    $display("PASS: %0d cycles", CYCLES);
    $finish;
  end
endmodule

`default_nettype wire
