// The instruction decoder.
//
// An instruction holds one issue and one write, which belong to different operations:
//
//   issue      3 bits   0 nothing, 1 add, 2 square, 3 output, 4 to 7 multiply on multiplier 0 to 3
//   from_a     1 bit    the squarer reads port A, not port B
//   variable   1 bit    the squarer takes its count from the controller, not from shift
//   shift      5 bits   the number of squarings
//   write      1 bit    port A writes
//   source     4 bits   what it writes; see fap_unit
//   flags      2 bits   the zero flags that this write sets
//   address_a, address_b
//
// While swap_i is high, the first SWAP_WORDS addresses change places in pairs. That negates a point, or
// exchanges the ladder's two points, without moving a word.
//
// Latency: the RAM is driven at once, and a unit starts one cycle later, when its operands arrive.

`default_nettype none

module fap_decoder #(
  parameter integer MULTIPLIERS = 1,
  parameter integer ADDRESS_BITS = 4,
  parameter integer SWAP_WORDS = 2
) (
  input  wire                       clk_i,
  input  wire                       rst_ni,
  input  wire [2*ADDRESS_BITS+16:0] instruction_i,
  input  wire                       swap_i,
  input  wire [4:0]                 shift_i,
  output wire                       enable_a_o,
  output wire                       enable_b_o,
  output wire [ADDRESS_BITS-1:0]    address_a_o,
  output wire [ADDRESS_BITS-1:0]    address_b_o,
  output wire                       write_o,
  output wire [3:0]                 source_o,
  output wire [1:0]                 flags_o,
  output wire                       add_o,
  output wire                       square_o,
  output wire                       from_a_o,
  output wire [4:0]                 shift_o,
  output wire [MULTIPLIERS-1:0]     multiply_o
);
  localparam [2:0] NOTHING = 3'd0, ADD = 3'd1, SQUARE = 3'd2;

  wire [2:0]              issue;
  wire                    from_a;
  wire                    variable;
  wire [4:0]              shift;
  wire [ADDRESS_BITS-1:0] address_a;
  wire [ADDRESS_BITS-1:0] address_b;

  reg [2:0] issue_q;
  reg       from_a_q;
  reg [4:0] shift_q;

  function [ADDRESS_BITS-1:0] physical(input [ADDRESS_BITS-1:0] address, input swap);
    physical = {address[ADDRESS_BITS-1:1], address[0] ^ (swap && address < SWAP_WORDS[ADDRESS_BITS-1:0])};
  endfunction

  assign {issue, from_a, variable, shift, write_o, source_o, flags_o, address_a, address_b} = instruction_i;

  assign enable_a_o  = write_o || (issue != NOTHING && issue != SQUARE);
  assign enable_b_o  = issue != NOTHING && !from_a;
  assign address_a_o = physical(address_a, swap_i);
  assign address_b_o = physical(address_b, swap_i);

  assign add_o    = issue_q == ADD;
  assign square_o = issue_q == SQUARE;
  assign from_a_o = from_a_q;
  assign shift_o  = shift_q;

  genvar i;
  generate
    for (i = 0; i < MULTIPLIERS; i = i + 1) begin : select
      assign multiply_o[i] = issue_q[2] && issue_q[1:0] == i;
    end
  endgenerate

  always @(posedge clk_i) begin
    if (!rst_ni) begin
      issue_q  <= NOTHING;
      from_a_q <= 1'b0;
      shift_q  <= 5'd0;
    end else begin
      issue_q  <= issue;
      from_a_q <= from_a;
      shift_q  <= variable ? shift_i : shift;
    end
  end
endmodule

`default_nettype wire
