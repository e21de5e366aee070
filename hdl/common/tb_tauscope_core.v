// Self-checking testbench: one point multiplication, its result and its exact number of cycles.
//
// The expected point comes from affine reference arithmetic, and the cycle count from the cycle model.
// Any mismatch, and a core that never finishes, ends in $fatal.

`default_nettype none

module tb_tauscope_core;
@BENCH@

  reg          clk = 1'b0;
  reg          rst_n = 1'b0;
  reg          start = 1'b0;
  wire         busy, done, infinity, error;
  wire [W-1:0] x, y;
  integer      cycle;

  tauscope_core dut (
    .clk_i(clk), .rst_ni(rst_n), .start_i(start), .k_i(K), .x_i(X), .y_i(Y),
    .busy_o(busy), .done_o(done), .infinity_o(infinity), .error_o(error), .x_o(x), .y_o(y)@MORE_CONNECTIONS@
  );

  always #5 clk <= !clk;

  task reset_core;
    begin
      repeat (2) @(negedge clk);
      rst_n = 1'b1;
    end
  endtask

  // Cycle 0 is the state after the edge that takes start.
  task multiply;
    begin
      start = 1'b1;
      @(negedge clk);
      start = 1'b0;
      for (cycle = 0; done !== 1'b1; cycle = cycle + 1) begin
        if (busy !== 1'b1) $fatal(1, "FAIL: busy_o is low in cycle %0d, before done_o", cycle);
        if (cycle > 2 * CYCLES) $fatal(1, "FAIL: no done_o after %0d cycles", cycle);
        @(negedge clk);
      end
    end
  endtask

  task check_result;
    begin
      if (error !== 1'b0) $fatal(1, "FAIL: error_o is raised");
      if (infinity !== INFINITY) $fatal(1, "FAIL: infinity_o is %b, expected %b", infinity, INFINITY);
      if (x !== RESULT_X) $fatal(1, "FAIL: x_o is %h, expected %h", x, RESULT_X);
      if (y !== RESULT_Y) $fatal(1, "FAIL: y_o is %h, expected %h", y, RESULT_Y);
    end
  endtask

  task check_result_holds;
    begin
      repeat (3) @(negedge clk);
      if (done !== 1'b0 || busy !== 1'b0) $fatal(1, "FAIL: the core is not idle after done_o");
      check_result;
    end
  endtask

  initial begin
    reset_core;
    multiply;
    check_result;
    if (cycle != CYCLES) $fatal(1, "FAIL: done_o came in cycle %0d, expected %0d", cycle, CYCLES);
    check_result_holds;
    $display("x_o = %h", x);
    $display("y_o = %h", y);
    $display("PASS: %0d cycles", cycle);
    $finish;
  end
endmodule

`default_nettype wire
