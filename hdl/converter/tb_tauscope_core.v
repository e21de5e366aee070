// Self-checking testbench: your own scalar, then the boundary scalars: their digits and their exact cycles.
//
// The expected digits come from the cycle model, and were checked to be congruent to k.
// Any mismatch, and a core that never finishes, ends in $fatal.

`default_nettype none

module tb_tauscope_core;
  localparam integer W = 7;             // the width of the ports
  localparam integer CYCLES = 0;        // the cycle in which done_o pulses
  localparam integer POSITION_BITS = 6;  // the width of a digit's position

  reg                      clk = 1'b0;
  reg                      rst_n = 1'b0;
  reg                      start = 1'b0;
  wire                     busy, done, valid, negative;
  wire [POSITION_BITS-1:0] position;
  reg  [W-1:0]             k = 0;
  reg  [W+4:0]             plus = 0, minus = 0;
  integer                  cycle;

  tauscope_core dut (
    .clk_i(clk), .rst_ni(rst_n), .start_i(start), .k_i(k),
    .busy_o(busy), .done_o(done), .valid_o(valid), .negative_o(negative), .position_o(position)
  );

  always #5 clk <= !clk;

  // Cycle 0 is the state after the edge that takes start.
  task convert;
    begin
      start = 1'b1;
      plus  = 0;
      minus = 0;
      @(negedge clk);
      start = 1'b0;
      for (cycle = 0; done !== 1'b1; cycle = cycle + 1) begin
        if (busy !== 1'b1) $fatal(1, "FAIL: busy_o is low in cycle %0d, before done_o", cycle);
        if (cycle > 2 * CYCLES) $fatal(1, "FAIL: no done_o after %0d cycles", cycle);
        plus  = plus | {{(W + 4){1'b0}}, valid && !negative} << position;
        minus = minus | {{(W + 4){1'b0}}, valid && negative} << position;
        @(negedge clk);
      end
    end
  endtask

  // The digits are 1 at the bits of `ones`, and -1 at those of `minus_ones`.
  task job(input [W-1:0] scalar, input [W+4:0] ones, input [W+4:0] minus_ones);
    begin
      k = scalar;
      convert;
      if (plus !== ones) $fatal(1, "FAIL: the digits 1 are at %h, expected %h", plus, ones);
      if (minus !== minus_ones) $fatal(1, "FAIL: the digits -1 are at %h, expected %h", minus, minus_ones);
      if (cycle != CYCLES) $fatal(1, "FAIL: done_o came in cycle %0d, expected %0d", cycle, CYCLES);
    end
  endtask

  initial begin
`ifdef WAVES
    $dumpfile("build/waves.vcd");
    $dumpvars(0, dut);
`endif
    repeat (2) @(negedge clk);
    rst_n = 1'b1;
@JOBS@
    $display("PASS: %0d cycles", CYCLES);
    $finish;
  end
endmodule

`default_nettype wire
