import { Component } from "react";

class McpAgent {}
export class Card extends McpAgent {}
export class Panel extends Component {
  initialState = { open: false };
  render() {
    return <p onClick={() => this.setState({ open: true })}>McpAgent extends {this.state.open}</p>;
  }
}
