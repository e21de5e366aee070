// Self-checking testbench: one conversion, its digits and its exact number of cycles.
//
// The expected digits come from the cycle model, and were checked to be congruent to K.
// Any mismatch, and a core that never finishes, ends in $fatal.

`default_nettype none

module tb_tauscope_core;
@BENCH@

  reg                      clk = 1'b0;
  reg                      rst_n = 1'b0;
  reg                      start = 1'b0;
  wire                     busy, done, valid, negative;
  wire [POSITION_BITS-1:0] position;
  reg  [W+4:0]             plus = 0, minus = 0;
  integer                  cycle;

  tauscope_core dut (
    .clk_i(clk), .rst_ni(rst_n), .start_i(start), .k_i(K),
    .busy_o(busy), .done_o(done), .valid_o(valid), .negative_o(negative), .position_o(position)
  );

  always #5 clk <= !clk;

  // Cycle 0 is the state after the edge that takes start.
  task convert;
    begin
      start = 1'b1;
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

  initial begin
    repeat (2) @(negedge clk);
    rst_n = 1'b1;
    convert;
    if (plus !== PLUS) $fatal(1, "FAIL: the digits 1 are at %h, expected %h", plus, PLUS);
    if (minus !== MINUS) $fatal(1, "FAIL: the digits -1 are at %h, expected %h", minus, MINUS);
    if (cycle != CYCLES) $fatal(1, "FAIL: done_o came in cycle %0d, expected %0d", cycle, CYCLES);
    $display("PASS: %0d cycles", cycle);
    $finish;
  end
endmodule

`default_nettype wire
