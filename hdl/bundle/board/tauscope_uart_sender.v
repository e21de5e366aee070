// Sends bytes on a serial line: a start bit, eight bits from the lowest, and a stop bit.
//
// Latency: it takes a byte at an edge where valid_i and ready_o are high, and is ready again ten bits later.

`default_nettype none

module tauscope_uart_sender #(
  parameter integer BIT_CYCLES = 104
) (
  input  wire       clk_i,
  input  wire       rst_ni,
  input  wire       valid_i,
  output wire       ready_o,
  input  wire [7:0] byte_i,
  output wire       line_o
);
  localparam integer WAIT_BITS = $clog2(BIT_CYCLES);
  localparam integer WHOLE = BIT_CYCLES - 1;

  reg [WAIT_BITS-1:0] wait_q;   // cycles until the next bit
  reg [3:0]           left_q;   // bits that are not over yet
  reg [8:0]           bits_q;   // ones shift in behind them: the stop bit, and then the idle line

  assign ready_o = left_q == 0;
  assign line_o  = bits_q[0];

  always @(posedge clk_i) begin
    if (!rst_ni) begin
      left_q <= 0;
      wait_q <= 0;
      bits_q <= 9'h1ff;
    end else if (valid_i && ready_o) begin
      left_q <= 4'd10;
      wait_q <= WHOLE[WAIT_BITS-1:0];
      bits_q <= {byte_i, 1'b0};
    end else if (wait_q != 0) begin
      wait_q <= wait_q - 1'b1;
    end else if (!ready_o) begin
      left_q <= left_q - 1'b1;
      wait_q <= WHOLE[WAIT_BITS-1:0];
      bits_q <= {1'b1, bits_q[8:1]};
    end
  end
endmodule

`default_nettype wire
