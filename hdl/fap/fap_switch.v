// Binds a free converter to the processor that is launched, and routes its digits to that processor's
// queue until the end mark. Latency: none.

`default_nettype none

module fap_switch #(
  parameter integer PROCESSORS = 2,
  parameter integer CONVERTERS = 1,
  parameter integer DIGIT_BITS = 10
) (
  input  wire                             clk_i,
  input  wire                             rst_ni,
  input  wire [PROCESSORS-1:0]            launch_i,
  input  wire [CONVERTERS-1:0]            idle_i,
  output wire [CONVERTERS-1:0]            start_o,
  input  wire [CONVERTERS-1:0]            valid_i,
  input  wire [CONVERTERS*DIGIT_BITS-1:0] digit_i,
  output reg  [PROCESSORS-1:0]            push_o,
  output reg  [PROCESSORS*DIGIT_BITS-1:0] digit_o
);
  reg [CONVERTERS*PROCESSORS-1:0] serves_q;   // for each converter, its processor as one set bit

  // v & -v keeps the lowest set bit.
  assign start_o = idle_i & -idle_i & {CONVERTERS{|launch_i}};

  always @* begin : route
    integer c, j;
    push_o  = 0;
    digit_o = 0;
    for (c = 0; c < CONVERTERS; c = c + 1) begin
      for (j = 0; j < PROCESSORS; j = j + 1) begin
        if (valid_i[c] && serves_q[c*PROCESSORS+j]) begin
          push_o[j] = 1'b1;
          digit_o[j*DIGIT_BITS+:DIGIT_BITS] = digit_i[c*DIGIT_BITS+:DIGIT_BITS];
        end
      end
    end
  end

  always @(posedge clk_i) begin : bind_converter
    integer c;
    for (c = 0; c < CONVERTERS; c = c + 1) begin
      if (!rst_ni) serves_q[c*PROCESSORS+:PROCESSORS] <= 0;
      else if (start_o[c]) serves_q[c*PROCESSORS+:PROCESSORS] <= launch_i;
    end
  end
endmodule

`default_nettype wire
