// Receives bytes from a serial line: a start bit, eight bits from the lowest, and a stop bit.
//
// Latency: valid_o pulses in the middle of the stop bit. A byte whose stop bit is low is dropped.

`default_nettype none

module tauscope_uart_receiver #(
  parameter integer BIT_CYCLES = 104
) (
  input  wire       clk_i,
  input  wire       rst_ni,
  input  wire       line_i,    // not synchronous to clk_i
  output wire       valid_o,
  output wire [7:0] byte_o
);
  localparam integer WAIT_BITS = $clog2(BIT_CYCLES);
  localparam integer WHOLE = BIT_CYCLES - 1, HALF = BIT_CYCLES / 2 - 1;
  localparam [3:0]   START = 4'd10, STOP = 4'd1, IDLE = 4'd0;

  (* ASYNC_REG = "TRUE" *) reg [1:0] line_q;
  reg [WAIT_BITS-1:0] wait_q;   // cycles until the middle of the next bit
  reg [3:0]           left_q;   // bits that are still to come
  reg [7:0]           byte_q;

  wire line    = line_q[1];
  wire samples = left_q != IDLE && wait_q == 0;

  assign valid_o = samples && left_q == STOP && line;
  assign byte_o  = byte_q;

  always @(posedge clk_i) begin
    line_q <= {line_q[0], line_i};
    if (!rst_ni || left_q == IDLE) begin
      left_q <= rst_ni && !line ? START : IDLE;
      wait_q <= HALF[WAIT_BITS-1:0];
      byte_q <= 0;
    end else if (samples) begin
      // A start bit that is over by its middle was a glitch.
      left_q <= left_q == START && line ? IDLE : left_q - 1'b1;
      wait_q <= WHOLE[WAIT_BITS-1:0];
      byte_q <= {line, byte_q[7:1]};
    end else begin
      wait_q <= wait_q - 1'b1;
    end
  end
endmodule

`default_nettype wire
