// For each line of jobs.txt (m, f, a, b, the Koblitz flag, k, x, y): loads the curve, multiplies, and prints
// error_o, x_o, y_o and the cycles. All the while it tries to overwrite b, which a busy core must ignore.
module reload;
  reg clk = 0, rst_n = 0, start = 0, write = 0;
  reg [2:0] address = 0;
  reg [571:0] data = 0, word;
  reg [570:0] operands[0:2];
  wire done, error;
  wire [570:0] x, y;
  integer file, index, cycles;

  tauscope_core dut (
    .clk_i(clk), .rst_ni(rst_n), .start_i(start), .k_i(operands[0]), .x_i(operands[1]), .y_i(operands[2]),
    .curve_write_i(write), .curve_address_i(address), .curve_data_i(data),
    .busy_o(), .done_o(done), .infinity_o(), .error_o(error), .x_o(x), .y_o(y)
  );

  always #1 clk = !clk;

  initial begin
    file = $fopen("jobs.txt", "r");
    repeat (2) @(negedge clk);
    rst_n = 1;
    for (index = 0; $fscanf(file, "%h", word) == 1; index = (index + 1) % 8) begin
      if (index < 5) {write, address, data} = {1'b1, index[2:0], word};
      else {write, operands[index-5]} = {1'b0, word[570:0]};
      @(negedge clk);
      if (index == 7) begin
        {start, write, address, data} = {2'b11, 3'd3, 572'd5};
        @(negedge clk) start = 0;
        for (cycles = 0; !done; cycles = cycles + 1) @(negedge clk);
        $display("%0d %0h %0h %0d", error, x, y, cycles);
      end
    end
    $finish;
  end
endmodule
