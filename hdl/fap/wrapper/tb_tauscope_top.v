// Self-checking testbench for the three-clock top level: twelve tagged jobs, offered as fast as they are
// taken, with a reader that is sometimes late and at first stalls until the queues are full.
//
// Job t multiplies P by SCALAR, 1 or 0 as t modulo 3 is 0, 1 or 2. The half periods of the clocks can be set:
//
//   make test PLUSARGS="+interface=7 +fap=5 +converter=13"

`default_nettype none

module tb_tauscope_top;
  localparam integer W = 7;             // the width of the ports
  localparam integer CYCLES = 0;        // the cycle in which done_o pulses

  // Your own job, in the core's basis: k and P, and then kP.
  localparam [W-1:0] SCALAR = 0;
  localparam [W-1:0] POINT_X = 0;
  localparam [W-1:0] POINT_Y = 0;
  localparam [0:0]   INFINITY = 1'b0;
  localparam [W-1:0] PRODUCT_X = 0;
  localparam [W-1:0] PRODUCT_Y = 0;

  localparam [7:0] JOBS = 12;

  reg            clk = 1'b0, fap_clk = 1'b0, converter_clk = 1'b0, rst_n = 1'b0;
  reg [7:0]      sent = 0, received = 0;
  reg [JOBS-1:0] seen = 0;
  reg [6:0]      noise = 1;
  integer        interface_half = 7, fap_half = 5, converter_half = 13, fap_cycles = 0, converter_cycles = 0;

  wire         job_ready, result_valid, infinity, error;
  wire [7:0]   tag;
  wire [W-1:0] x, y;
  wire         job_valid    = rst_n && sent < JOBS;
  wire         result_ready = noise[0] && fap_cycles > 6 * CYCLES;
  // {infinity, x, y}
  wire [2*W:0] expected     = tag % 3 == 0 ? {INFINITY, PRODUCT_X, PRODUCT_Y}
                            : tag % 3 == 1 ? {1'b0, POINT_X, POINT_Y}
                            : {1'b1, {(2 * W){1'b0}}};

  tauscope_top dut (
    .clk_i(clk), .rst_ni(rst_n), .fap_clk_i(fap_clk), .converter_clk_i(converter_clk),
    .job_valid_i(job_valid), .job_ready_o(job_ready), .job_tag_i(sent),
    .job_k_i(sent % 3 == 0 ? SCALAR : {{(W - 1){1'b0}}, sent % 3 == 1}), .job_x_i(POINT_X), .job_y_i(POINT_Y),
    .result_valid_o(result_valid), .result_ready_i(result_ready), .result_tag_o(tag),
    .result_infinity_o(infinity), .result_error_o(error), .result_x_o(x), .result_y_o(y)
  );

  // Each delay is counted out in units, since newer simulators warn that one from a variable might be zero.
  always begin repeat (interface_half) #1; clk <= !clk; end
  always begin repeat (fap_half) #1; fap_clk <= !fap_clk; end
  always begin repeat (converter_half) #1; converter_clk <= !converter_clk; end
  always @(posedge fap_clk) fap_cycles <= fap_cycles + 1;
  always @(posedge converter_clk) converter_cycles <= converter_cycles + 1;

  initial begin
    if ($value$plusargs("interface=%d", interface_half)) $display("interface half period: %0d", interface_half);
    if ($value$plusargs("fap=%d", fap_half)) $display("processor half period: %0d", fap_half);
    if ($value$plusargs("converter=%d", converter_half)) $display("converter half period: %0d", converter_half);
    repeat (interface_half + fap_half + converter_half + 25) #12;
    @(negedge clk) rst_n = 1'b1;
  end

  always @(posedge clk) begin
    noise <= {noise[5:0], noise[6] ^ noise[5]};
    if (job_valid && job_ready) sent <= sent + 1'b1;
    if (result_valid && result_ready) begin
      if (tag >= sent || seen[tag[3:0]] !== 1'b0) $fatal(1, "FAIL: unexpected tag %0d", tag);
      if (error !== 1'b0 || {infinity, x, y} !== expected) $fatal(1, "FAIL: job %0d gave %b, %h, %h", tag, infinity, x, y);
      seen[tag[3:0]] <= 1'b1;
      received <= received + 1'b1;
    end
    if (received == JOBS) begin
      $display("PASS: %0d jobs through three clock domains", received);
      $finish;
    end
    if (fap_cycles > 60 * CYCLES + 20000 && converter_cycles > 400 * (W + 20)) $fatal(1, "FAIL: only %0d results", received);
  end
endmodule

`default_nettype wire
